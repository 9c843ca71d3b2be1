import type { PackedError } from '../threads/errors';

/** The messages by which a table of requests is served, between page and editor as between editor and worker. */

/** A table declares each request as a function from its parameters to its reply. */
export type ParamsOf<Request> = Request extends (params: infer Params) => unknown ? Params : never;
export type ReplyOf<Request> = Request extends (params: never) => infer Reply ? Reply : never;

/** What serves a table. `Context` is what the handlers work on. */
export type Handlers<Requests, Context> = {
  [Name in keyof Requests]: (
    params: ParamsOf<Requests[Name]>,
    context: Context,
  ) => ReplyOf<Requests[Name]> | Promise<ReplyOf<Requests[Name]>>;
};

export interface Question {
  id: number;
  name: string;
  params: unknown;
}

export type Answer = { id: number; reply: unknown } | { id: number; error: PackedError };

export interface Progress {
  /** The name of the crew's task. */
  task: string;
  /** Of that task, from 0 to 1. */
  share: number;
}

/** The name of the error of a request that was cancelled, or superseded by a newer one. It is no fault. */
export type Cancelled = 'Cancelled';
