/** A panel may start a worker only from a blob, and that worker can import no script. */
export function startWorker(...script: BlobPart[]): Worker {
  const url = URL.createObjectURL(new Blob(script, { type: 'text/javascript' }));
  const worker = new Worker(url);
  URL.revokeObjectURL(url);
  return worker;
}
