/**
 * For each path that shares its file's name with another, the least of its folder that tells it
 * apart. For the others, nothing.
 */
export function tellingFolders(paths: readonly string[]): (string | undefined)[] {
  const routes = paths.map((path) => ['.', ...path.split('/')].reverse());
  return routes.map((route, index) => {
    const shared = (other: readonly string[]): number => {
      const first = route.findIndex((name, at) => name !== other[at]);
      return first < 0 ? route.length : first;
    };
    const most = Math.max(0, ...routes.filter((_, at) => at !== index).map(shared));
    return most === 0
      ? undefined
      : `${route
          .slice(1, most + 1)
          .reverse()
          .join('/')}/`;
  });
}
