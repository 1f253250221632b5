export interface Sale {
  /** Each line of work, with its share of the total. */
  lines: [string, number][];
  total: number;
  /** Two smaller amounts. */
  a: number;
  b: number;
  money: (dollars: number) => string;
  pick: (choices: string) => string;
}

export type Row = string | [string, number];
