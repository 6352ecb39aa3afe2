import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '@/package.json';
import type { Launch, ServeOptions } from './serve';

const HAS_FINDINGS = 1;
const FAILED = 2;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number up to 65535.');
}

/** An unset shell variable must not quietly mean "this folder" or "every address". */
function parseFilled(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError('It cannot be empty.');
}

function dataOption(): Option {
  const about = 'where campaigns are kept (default: your user data folder)';
  return new Option('--data <dir>', about).argParser(parseFilled);
}

/** An expression may start with a minus, so commander passes on options that it does not know. */
function diceExpression(words: string[]): string {
  const option = words.find((word) => /^--[a-z]/i.test(word));
  if (option) throw new Error(`Unknown option '${option}'.`);
  return words.join(' ');
}

/** Each subcommand is imported when it is used, so that the quick ones start quickly. */
function describeProgram(launch: Launch): Command {
  const program = new Command('tablewright')
    .description("A game master's companion. With no command, it serves the app.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .enablePositionalOptions()
    .helpCommand(true);

  program
    .command('roll')
    .description('roll dice')
    .argument('<expression...>', 'such as 2d6+3 or 4d6kh3')
    .option('--times <n>', 'roll up to 100,000 times')
    .option('--seed <seed>', 'make the rolls repeatable')
    .option('--json', 'print {"totals": [...]}')
    .allowUnknownOption()
    .action(async (words: string[], options) => {
      const { roll } = await import('./roll');
      roll(diceExpression(words), options);
    });

  program
    .command('bestiary')
    .description('list the built-in 5e creatures, or show one')
    .argument('[name...]', 'such as goblin or giant spider')
    .option('--json', 'print {"creatures": [...]}')
    .action(async (words: string[], options) => {
      const { bestiary } = await import('./bestiary');
      bestiary(words.join(' ') || undefined, options);
    });

  program
    .command('check')
    .description('report what would trip a GM at the table; the exit status is 1 if anything would')
    .argument('<path>', 'a campaign folder or its zip, or one Markdown file', parseFilled)
    .option('--json', 'print {"findings": [{"rule", "file", "line", "message"}]}')
    .action(async (path: string, options) => {
      const { check } = await import('./check');
      if (check(path, options) > 0) process.exitCode = HAS_FINDINGS;
    });

  program
    .command('convert')
    .description('show what an import would read; it writes nothing')
    .argument('<file>', 'a file, a folder or a zip', parseFilled)
    .option('--json', 'print {"creatures", "heroes", "tables", "sites", "pages", "warnings"}')
    .option('--rules <id>', 'read creatures for one rule set (default: each for its own)')
    .action(async (path: string, options) => {
      const { convert } = await import('./convert');
      await convert(path, options);
    });

  program
    .command('backup')
    .description("back up every account and campaign, and print the new file's path")
    .addOption(dataOption())
    .action(async (options) => {
      const { backup } = await import('./backup');
      await backup({ data: options.data ?? program.opts().data });
    });

  program
    .command('restore')
    .description('replace all the data with a backup, having saved what it replaces')
    .argument('<file>', "a backup's path, or its name in the backups folder", parseFilled)
    .addOption(dataOption())
    .action(async (file: string, options) => {
      const { restore } = await import('./restore');
      await restore(file, { data: options.data ?? program.opts().data });
    });

  program
    .command('reset-password')
    .description('give a GM a new password, and sign their old logins out')
    .argument('<name...>', 'the name that they sign in with')
    .addOption(dataOption())
    .action(async (words: string[], options) => {
      const { resetPassword } = await import('./reset-password');
      await resetPassword(words.join(' '), { data: options.data ?? program.opts().data });
    });

  return program
    .option('--port <n>', 'the port to serve on; 0 takes any free one', parsePort, 3000)
    .option('--host <address>', 'the address to listen on (default: all of them)', parseFilled)
    .addOption(dataOption())
    .option('--trust-proxy <addresses>', 'the proxies that may say who is asking', parseFilled)
    .allowExcessArguments()
    .action(async (options: ServeOptions) => {
      const [stray] = program.args;
      if (stray) throw new Error(`There is no command "${stray}". See tablewright --help.`);
      const { serve } = await import('./serve');
      await serve(options, launch);
    });
}

function oneLine(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message
    .replace(/^error: (.)/, (_, first: string) => first.toUpperCase())
    .replace(/\s*\n\s*/g, ' ')
    .trim();
}

export async function main(args: string[], launch: Launch = {}): Promise<void> {
  // A reader such as `head` closes the pipe when it has had enough, and a server must outlive that.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    console.error(`Cannot write the output: ${error.message}`);
    process.exitCode = FAILED;
  });

  try {
    await describeProgram(launch).parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    console.error(oneLine(error));
    process.exitCode = FAILED;
  }
}
