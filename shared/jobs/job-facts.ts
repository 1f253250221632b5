import * as z from 'zod';
import { JOB_IDS } from './catalogue.ts';

export const REFRIGERANTS = ['R-22', 'R-410A', 'R-454B', 'R-32'] as const;
export const FUELS = ['gas', 'propane', 'oil', 'electric'] as const;
export const STAGES = ['single', 'two', 'variable'] as const;

/** One job and what is known about it. An absent fact is unknown, which is not the same as false. */
export const jobFactsSchema = z.object({
  job: z.enum(JOB_IDS),
  /** Cooling capacity of one system; for a mini split, of all its outdoor units together. */
  tons: z.number().positive().optional(),
  /** BTU per hour: heat input where the job has a furnace or boiler, else cooling capacity. */
  btu: z.number().positive().optional(),
  zones: z.number().int().positive().optional(),
  /** How many of this job the price covers: 2 for two systems in one house. */
  quantity: z.number().int().positive().optional(),
  brand: z.string().max(40).optional(),
  seer2: z.number().positive().optional(),
  hspf2: z.number().positive().optional(),
  /** A percentage, such as 96. */
  afue: z.number().positive().optional(),
  stages: z.enum(STAGES).optional(),
  fuel: z.enum(FUELS).optional(),
  refrigerant: z.enum(REFRIGERANTS).optional(),
  pounds: z.number().positive().optional(),
  duct_feet: z.number().positive().optional(),
  /** The main part or equipment is not charged: a warranty covers it or the owner supplies it. */
  warranty_part: z.boolean().optional(),
  after_hours: z.boolean().optional(),
  new_ducts: z.boolean().optional(),
  line_set: z.boolean().optional(),
  /** A new circuit or panel work, beyond the usual disconnect and whip. */
  electrical: z.boolean().optional(),
  permit: z.boolean().optional(),
  removal: z.boolean().optional(),
});

export type JobFacts = z.infer<typeof jobFactsSchema>;
export type FactName = Exclude<keyof JobFacts, 'job'>;
