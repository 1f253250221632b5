import * as z from 'zod';

/** None is 403: CloudFront turns that status into the site's not-found page. */
export const ERROR_STATUS = {
  bad_request: 400,
  unknown_zip: 400,
  invalid_job: 400,
  bad_signature: 400,
  invalid_link: 400,
  signed_out: 401,
  no_credit: 402,
  not_found: 404,
  not_scored: 409,
  not_correctable: 409,
  no_corrections_left: 409,
  body_too_large: 413,
  undeliverable: 422,
  rate_limited: 429,
  internal_error: 500,
  mail_failed: 502,
  payment_failed: 502,
} as const;

export type ApiErrorCode = keyof typeof ERROR_STATUS;

export const apiErrorSchema = z.object({
  error: z.object({ code: z.string(), message: z.string() }),
});
