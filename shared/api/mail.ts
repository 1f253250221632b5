import * as z from 'zod';
import { emailSchema } from './email.ts';

const serviceTypeSchema = z.string().trim().max(100).optional();

export const sendResultsRequestSchema = z.object({
  email: emailSchema,
  quoteId: z.string().min(1).max(100),
});

/** The body of `cost-guide-signups` and of `send-cost-guide`. Either spelling of the type will do. */
export const costGuideRequestSchema = z.object({
  email: emailSchema,
  service_type: serviceTypeSchema,
  serviceType: serviceTypeSchema,
  source_page: z.string().max(500).optional(),
});

export const downloadCostGuideRequestSchema = z.object({ serviceType: serviceTypeSchema });

const oneLine = (maxLength: number): z.ZodString =>
  z
    .string()
    .trim()
    .min(1, 'is required')
    .max(maxLength, `can have at most ${maxLength} characters`)
    .regex(/^[^\p{Cc}\u2028\u2029]*$/u, 'must be one line');

export const contactRequestSchema = z.object({
  firstName: oneLine(100),
  lastName: oneLine(100),
  email: emailSchema,
  subject: oneLine(200),
  message: z.string().trim().min(1, 'is required').max(5000, 'can have at most 5000 characters'),
});

export type CostGuideRequest = z.infer<typeof costGuideRequestSchema>;
export type ContactRequest = z.infer<typeof contactRequestSchema>;
