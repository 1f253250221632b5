import { describe, expect, it } from 'vitest';
import { JOB_IDS, JOBS } from '../../shared/jobs/catalogue.ts';
import { isQuote, loadSet } from './corpus.ts';
import { INSTALL_FLAGS, productsOf } from './labels.ts';

const tuning = loadSet('tuning');
const unseen = loadSet('unseen');
const documents = [...tuning, ...unseen];
const quotes = documents.filter(isQuote);

const layoutsOf = (set: typeof documents) => new Set(set.filter(isQuote).map((one) => one.layout));
const idsWhere = (set: typeof documents, test: (one: (typeof documents)[number]) => boolean) =>
  set.filter(test).map(({ id }) => id);

/** Every number in the text, with "8.5k" as 8500. */
function numbersIn(text: string) {
  return [...text.matchAll(/(\d[\d,]*(?:\.\d+)?)(k\b)?/g)].map(
    ([, digits, thousands]) => Number(digits!.replaceAll(',', '')) * (thousands ? 1000 : 1),
  );
}

function evaluate(sum: string) {
  const products = productsOf(sum).map((factors) => factors.reduce((all, one) => all * one));
  return products.reduce((all, one) => all + one);
}

describe('the corpus', () => {
  it('holds 170 quotes in 39 layouts, and 30 other documents', () => {
    expect(quotes.length).toBeGreaterThanOrEqual(170);
    expect(layoutsOf(documents).size).toBeGreaterThanOrEqual(39);
    expect(documents.length - quotes.length).toBeGreaterThanOrEqual(30);
  });

  it('holds out a third of its layouts, with 65 quotes and 15 other documents', () => {
    expect(layoutsOf(unseen).size * 3).toBeGreaterThanOrEqual(layoutsOf(documents).size);
    expect([...layoutsOf(unseen)].filter((layout) => layoutsOf(tuning).has(layout))).toEqual([]);
    expect(unseen.filter(isQuote).length).toBeGreaterThanOrEqual(65);
    expect(unseen.filter((one) => !isQuote(one)).length).toBeGreaterThanOrEqual(15);
  });

  it.each(Object.entries({ tuning, unseen }))('covers every job in its %s set', (_, set) => {
    const labels = set
      .filter((one) => one.labels.answer === 'score')
      .flatMap((one) => one.labels.jobs);
    const covered = labels.filter(({ optional }) => !optional).map(({ facts }) => facts.job);
    expect(JOB_IDS.filter((job) => !covered.includes(job))).toEqual([]);
  });

  it('repeats no name and no text', () => {
    expect(new Set(documents.map(({ id }) => id)).size).toBe(documents.length);
    expect(new Set(documents.map(({ text }) => text)).size).toBe(documents.length);
  });

  it('has only made-up phone numbers and e-mail addresses', () => {
    const real = /\b\d{3}\)?[ .-](?!555.01)\d{3}[.-]\d{4}\b|\w@(?!example\.com)\w/;
    expect(idsWhere(documents, ({ text }) => real.test(text))).toEqual([]);
  });
});

describe('the labels', () => {
  it('give a total and a job wherever a score is right', () => {
    const scorable = quotes.filter(({ labels }) => labels.answer !== 'ask');
    expect(
      idsWhere(scorable, ({ labels }) => !labels.total || labels.jobs.every((job) => job.optional)),
    ).toEqual([]);
  });

  it('use only figures that the document prints', () => {
    const wrong = idsWhere(quotes, ({ labels, text }) =>
      numbersIn(labels.sum ?? `${labels.total ?? ''}`).some(
        (one) => !numbersIn(text).includes(one),
      ),
    );
    expect(wrong).toEqual([]);
  });

  it('add up to the total, unless they say that the sums do not', () => {
    const wrong = idsWhere(quotes, ({ labels: { sum, total, flags } }) => {
      const isOff = sum !== undefined && Math.abs(evaluate(sum) - total!) > 0.005;
      return isOff !== flags.some(({ code }) => code === 'sums_do_not_add_up');
    });
    expect(wrong).toEqual([]);
  });

  it('ask for a permit, model numbers and the like only on an install', () => {
    const repairs = quotes.filter(({ labels }) =>
      labels.jobs.every(({ facts }) => JOBS[facts.job].kind !== 'install'),
    );
    const wrong = idsWhere(repairs, ({ labels }) =>
      labels.flags.some((flag) => !flag.optional && INSTALL_FLAGS.some((one) => one === flag.code)),
    );
    expect(wrong).toEqual([]);
  });
});
