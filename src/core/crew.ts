/** Work in numbered chunks that any thread may take. Input and output cross threads: plain data and shared arrays. */
export interface Task<Input, Output = void> {
  name: string;
  /** Called once on each thread that joins in. */
  prepare(input: Input): (chunk: number) => Output;
}

export interface Crew {
  /** Runs chunks `0..chunks`, which are taken in rising order, and gives their outputs in that order. */
  map<Input, Output>(task: Task<Input, Output>, input: Input, chunks: number): Promise<Output[]>;
  /** As `map`, but only idle helpers work on it until the caller asks for the outputs. */
  begin<Input, Output>(task: Task<Input, Output>, input: Input, chunks: number): () => Promise<Output[]>;
}

/** Does everything on the calling thread. */
export const soloCrew: Crew = {
  map(task, input, chunks) {
    const run = task.prepare(input);
    return Promise.resolve(Array.from({ length: chunks }, (_, chunk) => run(chunk)));
  },
  begin: (task, input, chunks) => () => soloCrew.map(task, input, chunks),
};

interface ArrayType<T> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: SharedArrayBuffer): T;
}

/** A zeroed typed array that the whole crew can read and write. */
export function shared<T>(type: ArrayType<T>, length: number): T {
  return new type(new SharedArrayBuffer(length * type.BYTES_PER_ELEMENT));
}
