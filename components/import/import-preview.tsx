import clsx from 'clsx';
import { useMemo, useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { Input, Problem, Select } from '@/components/ui/field';
import { Page } from '@/components/ui/page';
import { useLibrary } from '@/lib/client/use-library';
import { counted, formatNumber } from '@/lib/engine/words';
import type { ImportPlan, Piece } from '@/lib/formats/import/plan';
import type { PrepIndex } from '@/lib/prep/records';
import { twinsOf, withTwins } from './built-in-twins';
import { isCutShort, piecesFound, tickedAtFirst, VIEWS, withTicks, type View } from './choice';
import { FileReports } from './file-reports';
import { tally } from './kinds';
import { leftBehind, needsOf } from './left-behind';
import { LeftBehindNotice } from './left-behind-notice';
import { PieceList } from './piece-list';
import { PiecePane } from './piece-pane';
import { ProgressBar } from './progress-bar';

interface ImportPreviewProps {
  plan: ImportPlan;
  prep: PrepIndex;
  problem: string | null;
  isWriting: boolean;
  onAccept: (pieces: Piece[]) => void;
  onCancel: () => void;
}

function outlook(pieces: readonly Piece[], chosen: readonly Piece[]): string {
  const replaced = chosen.filter(VIEWS.different.has).length;
  const differing = pieces.filter(VIEWS.different.has).length - replaced;
  const same = pieces.filter(VIEWS.same.has).length;
  const cut = pieces
    .filter(VIEWS.new.has)
    .filter(isCutShort)
    .filter((piece) => !chosen.includes(piece)).length;
  if (same === pieces.length) return 'All of this is in the campaign already.';
  return [
    chosen.length > 0 ? `Ticked: ${tally(chosen)}.` : 'Nothing is ticked.',
    replaced > 0 && `${formatNumber(replaced)} of yours will be replaced.`,
    differing > 0 &&
      `${formatNumber(differing)} of yours ${differing === 1 ? 'differs, and is' : 'differ, and are'} kept.`,
    cut > 0 &&
      `${counted(cut, 'creature')} ${cut === 1 ? 'looks cut short, and is' : 'look cut short, and are'} left out unless ticked.`,
    same > 0 && `${formatNumber(same)} ${same === 1 ? 'is' : 'are'} here already.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function NothingRead({ plan, onCancel }: ImportPreviewProps): ReactElement {
  return (
    <Page title="Import">
      <div className="grid max-w-2xl grid-cols-1 gap-4">
        <p role="alert" className="font-title text-lg font-semibold">
          Nothing could be read, and nothing was written.
        </p>
        <FileReports files={plan.files} />
        <Button autoFocus tone="go" className="justify-self-start" onClick={onCancel}>
          Try again
        </Button>
      </div>
    </Page>
  );
}

export function ImportPreview(props: ImportPreviewProps): ReactElement {
  const { plan, prep, problem, isWriting, onAccept, onCancel } = props;
  const { pieces, files } = plan;
  const refused = files.filter(({ refusal }) => refusal).length;
  const leftOut = files.flatMap(({ warnings }) => warnings).length;
  const [ticked, setTicked] = useState(() => tickedAtFirst(pieces));
  // What was not read must be seen, so it is what the preview opens on.
  const [open, setOpen] = useState(
    refused + leftOut > 0 ? undefined : (pieces.find(({ kind }) => kind === 'page') ?? pieces[0]),
  );
  const [search, setSearch] = useState('');
  const [view, setView] = useState<View>('all');
  const found = useMemo(() => piecesFound(pieces, view, search), [pieces, view, search]);
  const needs = useMemo(() => needsOf(pieces), [pieces]);
  const library = useLibrary()?.creatures;
  const twins = useMemo(() => twinsOf(pieces, library ?? []), [pieces, library]);
  const chosen = pieces.filter(({ key }) => ticked.has(key));
  if (pieces.length === 0) return <NothingRead {...props} />;

  return (
    <div className="@container flex h-full flex-col">
      <div
        inert={isWriting}
        className="grid min-h-0 grow grid-cols-1 grid-rows-2 @2xl:grid-cols-[minmax(20rem,min(42%,30rem))_minmax(0,1fr)] @2xl:grid-rows-1"
      >
        <div className="flex min-h-0 flex-col border-b @2xl:border-r @2xl:border-b-0">
          <header className="grid grid-cols-[minmax(0,1fr)_auto] gap-2 pt-[22px] pr-5 pb-3 pl-7">
            <h1 className="title col-span-2 mb-1.5">Import</h1>
            <Input
              type="search"
              aria-label="Search what was read"
              placeholder="Search by name"
              value={search}
              onChange={({ target }) => setSearch(target.value)}
            />
            <Select
              aria-label="Show"
              value={view}
              onChange={({ target }) => setView(target.value as View)}
            >
              {Object.entries(VIEWS).map(([key, { name, has }]) => (
                <option key={key} value={key}>
                  {name} ({formatNumber(pieces.filter(has).length)})
                </option>
              ))}
            </Select>
          </header>
          <button
            type="button"
            aria-current={!open}
            onClick={() => setOpen(undefined)}
            className={clsx(
              'flex items-center gap-2 border-y border-l-[3px] py-2 pr-5 pl-[25px] text-left -outline-offset-2',
              open ? 'hover:bg-panel border-l-transparent' : 'border-l-amber bg-amber/10',
            )}
          >
            <b className="grow truncate">
              {files.length > 1
                ? counted(files.length, 'file')
                : files[0]?.file || 'The pasted text'}
            </b>
            {refused > 0 && <Chip tone="red">{formatNumber(refused)} not read</Chip>}
            {leftOut > 0 && <Chip tone="amber">{counted(leftOut, 'warning')}</Chip>}
            {refused + leftOut === 0 && <Chip tone="green">Read</Chip>}
          </button>
          <div className="min-h-0 grow scroll-pt-10 overflow-y-auto">
            <PieceList
              pieces={found}
              ticked={ticked}
              openKey={open?.key}
              onOpen={setOpen}
              onTick={(some, isTicked) => setTicked(withTicks(ticked, some, isTicked))}
            />
          </div>
        </div>
        <section
          key={open?.key}
          tabIndex={0}
          aria-label="Preview"
          className="min-h-0 overflow-y-auto px-7 py-[22px] -outline-offset-2"
        >
          {open ? (
            <PiecePane piece={open} pieces={pieces} prep={prep} />
          ) : (
            <FileReports files={files} />
          )}
        </section>
      </div>
      {!isWriting && (
        <LeftBehindNotice
          left={leftBehind(needs, ticked, twins)}
          onTick={(missing) => setTicked(withTicks(ticked, missing, true))}
        />
      )}
      <footer className="bg-panel flex flex-wrap items-center gap-2 border-t px-7 py-3">
        <div className="grid min-w-48 flex-1 gap-1.5">
          <p role="status">{isWriting ? `Writing ${tally(chosen)}…` : outlook(pieces, chosen)}</p>
          {isWriting && <ProgressBar label="Writing" />}
          <Problem>{problem}</Problem>
        </div>
        <Button tone="quiet" disabled={isWriting} onClick={onCancel}>
          Cancel
        </Button>
        <Button
          autoFocus
          tone="go"
          disabled={isWriting || chosen.length === 0}
          onClick={() => onAccept(withTwins(chosen, twins))}
        >
          Import {chosen.length > 0 && formatNumber(chosen.length)}
        </Button>
      </footer>
    </div>
  );
}
