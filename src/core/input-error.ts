/** A fault in what the user gave. Its message is shown as it is, with no stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    message: string,
    /** The option that is wrong, or that would settle the matter: the panel shows the message beside its control. */
    readonly option?: string,
    /** Where the input is ambiguous: the values of `option` to choose from. */
    readonly choices?: readonly Choice[],
  ) {
    super(message);
  }
}

export interface Choice {
  value: string;
  /** What choosing it means, such as "03/04/2024 is 3 April". */
  meaning: string;
}
