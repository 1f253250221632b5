import * as z from 'zod';
import { ROUTES } from '../../shared/api/routes.ts';
import { myAnalysesSchema, signedInSchema, type MyAnalyses } from '../../shared/api/sign-in.ts';
import { get, post, type Answer } from '../api/call-api.ts';
import { request } from '../api/request.ts';
import { adoptId, anonymousId } from '../visitor/anonymous-id.ts';
import { forgetAllQuotes } from '../visitor/own-quotes.ts';
import { endSession, saveSession, storedSession } from '../visitor/session.ts';

export interface SignInLink {
  token: string;
  email: string;
}

export function askForLink(email: string): Promise<Answer<unknown>> {
  return post('sign-in', { email }, z.unknown());
}

/** Does not wait for the server: a shared computer must be left signed out even offline. */
function revokeSession(): void {
  const refresh_token = storedSession()?.refresh_token;
  if (refresh_token)
    void request(ROUTES['sign-out'].path, z.unknown(), { body: { refresh_token } });
}

export function signOut(): void {
  revokeSession();
  endSession();
}

export async function signIn(link: SignInLink): Promise<Answer<unknown>> {
  const answer = await post('confirm-sign-in', link, signedInSchema);
  if (!answer.ok) return answer;
  const { session, anonymous_id } = answer.value;
  revokeSession();
  // A new id means that the old one, and its quotes, belong to another account.
  if (anonymous_id !== anonymousId()) forgetAllQuotes();
  adoptId(anonymous_id);
  saveSession(session);
  return answer;
}

export function fetchMyAnalyses(before?: string): Promise<Answer<MyAnalyses>> {
  const query = before ? `?before=${encodeURIComponent(before)}` : '';
  return get(ROUTES['my-analyses'].path + query, myAnalysesSchema);
}
