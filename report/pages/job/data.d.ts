// The data of the job page. docs/verdict.schema.json describes the verdict.

/** Sorted ranges of ranks, each with its first and its last. */
type Ranks = [number, number][];
type State = "culprit" | "suspect" | "failed" | "waiting" | "stopped" | "no-error" | "absent";

/** Something that may quote a line. Line 0 is a place in a dump. */
interface Citation {
  file?: string;
  line?: number;
  text?: string;
  note?: string;
  time?: string | null;
}

interface Folded extends Citation {
  rule: string;
  words: string;
  count: number;
  ranks: Ranks;
}

interface Standing {
  group: string | null;
  state: string;
  ranks: Ranks;
  waits_for: Ranks;
}

interface Verdict {
  cause: string;
  title: string;
  confidence: string;
  summary: string;
  ranks: Ranks;
  hosts: string[];
  suspects: { rank: number | null; host: string | null; device: string | null; why: string }[];
  evidence: Citation[];
  fixes: string[];
  next_checks: string[];
  known_issues: { problem: string; link: string }[];
  progress: { words: string | null };
  action: string;
  alternatives: { cause: string; why: string }[];
  consequences: Folded[];
  harmless: Folded[];
  job: {
    state: string;
    world_size: number | null;
    hosts: string[];
    versions: Record<string, string>;
    settings: Record<string, string>;
    hardware: Record<string, string>;
  };
  fingerprint: string;
  gaps: { file: string; why: string }[];
  rule: string | null;
  call_site: string | null;
  call_site_code: string | null;
  last_message: Citation | null;
  last_lines: Citation[];
  waits: { pattern: string | null; standings: Standing[] } | null;
  differences: { name: string; value: string; hosts: string[]; usual: string; against: string }[];
  attempts: { attempt: number; step: number; file: string; line: number; state: string; diagnosed: boolean }[];
}

interface Passage {
  file: string;
  /** A number repeats where one line of the file held several lines of output. */
  lines: [number, string][];
}

interface JobData {
  version: string;
  redacted: boolean;
  verdict: Verdict;
  recipient: { project: string; url: string | null; why: string };
  replay: { outcome: string; backend: string; experiment: string; summary: string; differences: string[] } | null;
  /** A row is a rank and its indexes into hosts, states and details; -1 is unknown. */
  map: { hosts: string[]; details: string[]; states: State[]; rows: [number, number, number, number][] };
  timeline: (Citation & { kind: string; what: string; ranks: Ranks })[];
  reasons: (Citation & { cause: string; rule: string; chosen: boolean; principle: string; why: string; ranks: Ranks })[];
  stacks: { in: string; ranks: Ranks; processes: number; frames: string[] }[];
  passages: Passage[];
  omitted: string[];
}

/** A rank as the map places it: in a strip, which is one host or a part of one. */
interface Cell {
  rank: number;
  host: string | null;
  state: State;
  detail: string | null;
  strip: number;
  slot: number;
}

/** One way to draw the map. */
interface MapView {
  node: HTMLElement;
  cellAt(event: MouseEvent): Cell | undefined;
  /** Moves the cursor, and returns the element that shows it. */
  mark(cell: Cell): Element | undefined;
  /** How many strips Page Down skips. */
  page(): number;
}

/** A box in the diagram of waits. */
interface Party {
  ranks: Ranks;
  doing: string;
}
