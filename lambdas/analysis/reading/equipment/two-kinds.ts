// One quote may sell an air conditioner for one floor and a heat pump for another.
import type { JobId } from '../../../../shared/jobs/catalogue.ts';
import { tonsIn } from './ratings.ts';

type Kind = 'ac' | 'heat_pump';

const KIND_OF_JOB: Partial<Record<JobId, Kind>> = {
  ac_unit: 'ac',
  ac_and_furnace: 'ac',
  central_air_install: 'ac',
  heat_pump: 'heat_pump',
  dual_fuel: 'heat_pump',
};

function kindSizedIn(line: string): Kind | undefined {
  if (tonsIn(line).length === 0) return undefined;
  if (/heat.?pump|\bhp\b/.test(line)) return 'heat_pump';
  return /\bac\b|air cond|central air/.test(line) ? 'ac' : undefined;
}

function sizesTwoKinds(lines: string[]): boolean {
  const kinds = lines.map(kindSizedIn);
  return kinds.includes('ac') && kinds.includes('heat_pump');
}

/** Without the lines that size the other kind of system. */
export function linesOfItsKind(job: JobId, lines: string[]): string[] {
  const kind = KIND_OF_JOB[job];
  if (!kind || !sizesTwoKinds(lines)) return lines;
  return lines.filter((line) => (kindSizedIn(line) ?? kind) === kind);
}
