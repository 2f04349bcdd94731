const NEW_LINE = 10;

/** The files that `bundle` of site/part_format.py put together, by path. They share the part's memory. */
export function filesIn(part: Uint8Array): [string, Uint8Array][] {
  let read = part.indexOf(NEW_LINE) + 1;
  const listed: [string, number][] = JSON.parse(new TextDecoder().decode(part.subarray(0, read)));
  return listed.map(([path, size]) => {
    read += size;
    return [path, part.subarray(read - size, read)];
  });
}
