import type { HookEvent } from './line';

export interface Tool {
  readonly name: string;
  /** The user's own settings file. Arcade never opens it. */
  readonly file: string;
  readonly events: Readonly<Record<string, HookEvent>>;
  readonly entry: (command: string) => object;
  readonly version?: number;
  readonly needsTrust?: boolean;
  /** The variable that holds the project's folder, if its hooks run in another. */
  readonly folderVariable?: string;
}

const plain = (command: string): object => ({ type: 'command', command });
const grouped = (command: string): object => ({ hooks: [plain(command)] });

export const TOOLS: readonly Tool[] = [
  {
    name: 'Claude Code',
    file: '~/.claude/settings.json',
    events: { Stop: 'done', PermissionRequest: 'asks' },
    entry: grouped,
  },
  {
    name: 'Codex',
    file: '~/.codex/hooks.json',
    needsTrust: true,
    events: { Stop: 'done', PermissionRequest: 'asks' },
    entry: grouped,
  },
  {
    name: 'Gemini CLI',
    file: '~/.gemini/settings.json',
    events: { AfterAgent: 'done', Notification: 'asks' },
    entry: grouped,
  },
  { name: 'Copilot', file: '~/.copilot/hooks/arcade.json', events: { Stop: 'done' }, entry: plain },
  {
    name: 'Cursor',
    file: '~/.cursor/hooks.json',
    events: { stop: 'done' },
    entry: (command) => ({ command }),
    version: 1,
    folderVariable: 'CURSOR_PROJECT_DIR',
  },
];

/** In all of these, `path` is that of the signal file's address, as in `/c:/Users/Me/signal`. */
export function hookBlock(tool: Tool, path: string): string {
  const hooks = Object.entries(tool.events).map(([name, event]): [string, object[]] => {
    const [program, ...rest] = hookArguments(`${tool.name} | ${event}`, path, tool.folderVariable);
    const script = rest.pop() ?? '';
    const command = isOnWindows(path) ? `${program} ${rest.join(' ')} "${script}"` : script;
    return [name, [tool.entry(command)]];
  });
  return JSON.stringify({ version: tool.version, hooks: Object.fromEntries(hooks) }, undefined, 2);
}

/** A hook prints nothing and never fails, since an exit code of 2 would block the agent. */
export function hookArguments(text: string, path: string, variable?: string): string[] {
  if (!isOnWindows(path)) {
    const line = `"${text} | $${variable ?? 'PWD'}"`;
    return ['sh', '-c', `printf '%s\\n' ${line} > ${forShell(path)} || true`];
  }
  // A tool may hand this to Git Bash, cmd or PowerShell, so it has nothing that one of them expands.
  const folder = variable ? `[Environment]::GetEnvironmentVariable('${variable}')` : '(pwd).Path';
  const file = path.slice(1).replaceAll("'", "''");
  const script = `Set-Content -Encoding UTF8 -LiteralPath '${file}' -Value ('${text} | ' + ${folder})`;
  return ['powershell', '-NoProfile', '-Command', script];
}

export function plainLine(path: string): string {
  return `echo Done > ${isOnWindows(path) ? `"${path.slice(1)}"` : forShell(path)}`;
}

const isOnWindows = (path: string): boolean => /^\/[a-z]:\//i.test(path);
const forShell = (path: string): string => `'${path.replaceAll("'", "'\\''")}'`;
