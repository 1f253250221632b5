// A parts catalogue puts the noun first: "Valve, gas 24V" or "SWITCH PRESSURE -.60WC".
const KINDS_BY_NOUN = {
  switch: '(?:air )?pressure|(?:high |main )?limit|roll ?out',
  valve: 'gas(?! line| pip| shut| flex)|(?:thermostatic )?expansion',
  sensor: 'flame',
  pump: 'condensate',
  blower: 'induced draft|(?:draft )?inducer|combustion',
  motor: 'induced draft|(?:draft )?inducer|(?:condenser|evaporator) fan|blower(?! wheel)',
  board: '(?:defrost )?control|defrost|circuit',
  coil: 'evaporator(?! fan)',
  exchanger: 'heat',
};

const NOUN_FIRST = Object.entries(KINDS_BY_NOUN).map(
  ([noun, kinds]) =>
    new RegExp(
      `^((?:[a-z-]{0,4}\\d[a-z\\d-]{0,14} )?)(${noun})(?: ?[,-] ?| )(${kinds})\\b(?! ${noun})`,
    ),
);

/** A cell that opens with a catalogue's name for a part, with the words in their spoken order. */
export function withNounLast(cell: string): string {
  return NOUN_FIRST.reduce((text, pattern) => text.replace(pattern, '$1$3 $2'), cell);
}
