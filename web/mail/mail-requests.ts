import * as z from 'zod';
import type { ContactRequest, CostGuideRequest } from '../../shared/api/mail.ts';
import { ROUTES } from '../../shared/api/routes.ts';
import { post, type Answer } from '../api/call-api.ts';
import { request } from '../api/request.ts';

export function signUpForGuide(
  signup: CostGuideRequest & { subscribed?: true },
): Promise<Answer<unknown>> {
  return post('cost-guide-signups', signup, z.unknown());
}

export function sendGuide(guide: CostGuideRequest): Promise<Answer<unknown>> {
  return post('send-cost-guide', guide, z.unknown());
}

export function sendResults(email: string, quoteId: string): Promise<Answer<unknown>> {
  return post('send-analysis-results', { email, quoteId }, z.unknown());
}

export function sendMessage(message: ContactRequest): Promise<Answer<unknown>> {
  return post('contact', message, z.unknown());
}

export function unsubscribe(token: string): Promise<Answer<unknown>> {
  const path = `${ROUTES.unsubscribe.path}?token=${encodeURIComponent(token)}`;
  return request(path, z.unknown(), { body: {} });
}
