// What a verdict carries so that a page can work out a decision without the price model. In dollars.
import * as z from 'zod';
import { JOB_IDS } from '../jobs/catalogue.ts';

export const financingSchema = z.object({
  monthly_payment: z.number(),
  months: z.number().optional(),
  /** The yearly rate that the quote states, as a percentage. */
  apr: z.number().optional(),
  down_payment: z.number().optional(),
  /** "No interest if paid in full": the interest is waived only if the loan is cleared in time. */
  deferred_interest: z.boolean().optional(),
});

/** What would be bought instead of a repair, at the local going rate. */
export const replacementSchema = z.object({
  job: z.enum(JOB_IDS),
  /** Absent where the quote gives no size, and the range is then wider. */
  tons: z.number().optional(),
  low: z.number(),
  typical: z.number(),
  high: z.number(),
  /** How long makers commonly cover a part that the quote charges for. */
  part_warranty_years: z.number().optional(),
});

/** Hours are at full output in a year. Prices are for a kilowatt-hour, a therm or a gallon. */
export const energySchema = z.object({
  /** The city whose weather stands for the place's climate zone. */
  climate_of: z.string(),
  /** The state whose prices these are. */
  state: z.string(),
  hours: z.object({ cooling: z.number(), heat_pump: z.number(), furnace: z.number() }),
  prices: z.object({
    electric: z.number(),
    gas: z.number(),
    propane: z.number(),
    oil: z.number(),
  }),
});

/** What the quote's wording says that an install includes. False is left out, and absent is not mentioned. */
export const scopeSchema = z.object({
  permit: z.boolean().optional(),
  thermostat: z.boolean().optional(),
  load_calculation: z.boolean().optional(),
});

export type Financing = z.infer<typeof financingSchema>;
export type Replacement = z.infer<typeof replacementSchema>;
export type Energy = z.infer<typeof energySchema>;
export type Scope = z.infer<typeof scopeSchema>;
