// What Linux says of a running program.
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const TICKS_A_SECOND = 100;

/** Empty if the process has just ended. */
function proc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

/** The fields of `stat` after the name, which may hold spaces. */
const stat = (pid: number): number[] => proc(`${pid}/stat`).split(") ")[1]?.split(" ").map(Number);
const PARENT = 1;
const USER_TIME = 11;
const SYSTEM_TIME = 12;
const START_TIME = 19;

function family(pid: number): number[] {
  const all = readdirSync("/proc").map(Number).filter(Boolean);
  return [pid, ...all.filter((each) => stat(each)?.[PARENT] === pid).flatMap(family)];
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

function mebibytes(path: string, field: string): number {
  return Number(proc(path).match(new RegExp(`^${field}:\\s+(\\d+)`, "m"))?.[1] ?? 0) / 1024;
}

/** In MiB, of the process and all below it. */
export function pss(pid: number): number {
  return sum(family(pid).map((each) => mebibytes(`${each}/smaps_rollup`, "Pss")));
}

export const peakMemory = (pid: number): number => mebibytes(`${pid}/status`, "VmHWM");

/** The processor time of the process and all below it, threads that have ended included. */
function cpuMs(pid: number): number {
  const ticks = family(pid).map((each) => stat(each)[USER_TIME] + stat(each)[SYSTEM_TIME]);
  return (1000 * sum(ticks)) / TICKS_A_SECOND;
}

export async function percentOfACore(pid: number, ms: number): Promise<number> {
  const before = cpuMs(pid);
  await sleep(ms);
  return (100 * (cpuMs(pid) - before)) / ms;
}

/** On the clock of `Date.now`, to the nearest 10 ms. */
export function startedAt(pid: number): number {
  const age = parseFloat(proc("uptime")) - stat(pid)[START_TIME] / TICKS_A_SECOND;
  return Date.now() - age * 1000;
}
