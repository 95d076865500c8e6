// The protocol's rules, written the plain way: keep everything that happened, and work each answer out from that.
// It shares no code and no constant with the server or the SDK, so that the two can only agree by both being right.

export const HOUR = 3600;
export const DAY = 86_400;

export const stamp = (seconds) => new Date(seconds * 1000).toISOString().replace('.000', '');
const midnight = (seconds) => seconds - (seconds % DAY);
const overlap = (from, until, start, end) => Math.max(0, Math.min(until, end) - Math.max(from, start));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function withWindow(windows, start, end) {
  const touching = windows.filter((window) => window.start <= end && start <= window.end);
  const joined = {
    start: Math.min(start, ...touching.map((window) => window.start)),
    end: Math.max(end, ...touching.map((window) => window.end)),
  };
  return [...windows.filter((window) => !touching.includes(window)), joined];
}

export class ServiceModel {
  now;
  busy = false;
  windows = [];
  jumpedAt = -Infinity;

  constructor(now) {
    this.now = now;
  }

  declare(start, end) {
    this.windows = withWindow(this.windows, start, end);
  }

  /** Whether `seconds` have passed since `from`, leaving out the time in windows. */
  hasWaited(from, seconds) {
    return this.now - from - sum(this.windows.map(({ start, end }) => overlap(from, this.now, start, end))) >= seconds;
  }
}

export class AgentModel {
  service;
  checkIns = [];
  suspensions = [];
  suspended = false;
  excuse = null;
  earlierExcuse = null;
  claimedAt = null;
  checkInsBeforeClaim = 0;
  unclaimedAt = null;
  claimIssuedAt = null;
  score = null;
  signature = null;

  constructor(service) {
    this.service = service;
    this.release();
  }

  release() {
    const { now } = this.service;
    Object.assign(this, { claimedAt: null, unclaimedAt: now, claimIssuedAt: now, score: null, signature: null });
  }

  claim() {
    this.claimedAt = this.service.now;
    this.checkInsBeforeClaim = this.checkIns.length;
    this.computeScore();
  }

  suspend() {
    this.suspended = true;
    this.earlierExcuse = this.excuse;
    this.excuse = null;
    this.suspensions.push(this.service.now);
  }

  reinstate(overturned) {
    this.suspended = false;
    if (!overturned) return this.computeScore();
    const start = this.suspensions.pop();
    const stillAway = this.checkIns.at(-1)?.at <= this.earlierExcuse?.start;
    this.excuse = { start: stillAway ? this.earlierExcuse.start : start, end: this.service.now };
    this.scoreIfDue();
  }

  /** Follows the agent from try to try, for as long as each one meets a window. */
  deadline() {
    const previous = this.checkIns.at(-1);
    const { excuse, service } = this;
    const windows = excuse ? withWindow(service.windows, excuse.start, excuse.end) : service.windows;
    const interval = previous.answer.next_heartbeat_s;
    const lastEnd = (from, until) =>
      Math.max(...windows.filter(({ start, end }) => start <= until && end >= from).map(({ end }) => end));
    let attempt = previous.at + interval;
    let end = lastEnd(attempt, attempt + 600);
    if (end === -Infinity) return attempt + 600;
    for (;;) {
      while (attempt <= end) attempt += interval;
      const further = lastEnd(attempt - 60, attempt + 60);
      if (further <= end) return end + interval;
      end = further;
    }
  }

  isExcused() {
    const previous = this.checkIns.at(-1);
    const expectedAt = previous?.at + previous?.answer.next_heartbeat_s;
    return this.service.now >= expectedAt && this.service.now <= this.deadline() && this.deadline() > expectedAt + 600;
  }

  /** The daily scoring. It lowers no score of an agent that Vrai still owes a credit. */
  scoreIfDue() {
    const { score, signature } = this;
    const dueAt = midnight(this.service.now - 300) + 300;
    if (!score || this.suspended || Date.parse(score.computed_at) / 1000 >= dueAt) return;
    this.computeScore();
    if (this.isExcused() && this.score.value < score.value) Object.assign(this, { score, signature });
  }

  /** When the claim that the agent is handed now expires. */
  currentClaim() {
    if (this.claimedAt) return null;
    if (this.service.now >= this.claimIssuedAt + 48 * HOUR - 15 * 60) this.claimIssuedAt = this.service.now;
    return { expires_at: stamp(this.claimIssuedAt + 48 * HOUR) };
  }

  /** Gives the answer or the error, and the kind of check-in that this was. */
  checkIn(body) {
    const { now, busy } = this.service;
    if (this.suspended) return { kind: 'suspended', expected: { code: 'agent_suspended' } };
    const earlier = this.checkIns.find(
      (old) => old.body.idempotency_key === body.idempotency_key && now - old.at < DAY,
    );
    if (earlier && JSON.stringify(earlier.body) !== JSON.stringify(body))
      return { kind: 'conflict', expected: { code: 'idempotency_conflict' } };
    if (earlier) {
      return {
        kind: 'replay',
        expected: { ...earlier.answer, claim: earlier.answer.claimed ? null : this.currentClaim() },
      };
    }
    const previous = this.checkIns.at(-1);
    if (previous && now - previous.at < 1200) {
      return { kind: 'too soon', expected: { code: 'heartbeat_too_soon', retryAfterS: previous.at + 1200 - now } };
    }

    let kind = 'first';
    if (previous) {
      if (now <= previous.at + previous.answer.next_heartbeat_s + 600) kind = 'on time';
      else kind = now <= this.deadline() ? 'excused' : 'late';
    }
    const answer = {
      claimed: this.claimedAt !== null,
      claim: this.currentClaim(),
      next_heartbeat_s: busy ? 7200 : 3600,
      score: this.score && { value: this.score.value, state: this.score.state },
    };
    const owedCredit = this.isExcused() && midnight(previous.at) < midnight(now);
    this.checkIns.push({ at: now, since: previous?.at, kind, body, answer });
    if (owedCredit && this.#creditedBeforeScore()) this.computeScore();
    else if (owedCredit) this.scoreIfDue();
    return { kind, expected: answer };
  }

  #creditedBeforeScore() {
    const { kind, since } = this.checkIns.at(-1);
    return kind === 'excused' && since < midnight(Date.parse(this.score?.computed_at) / 1000);
  }

  record() {
    return Array.from({ length: 30 }, (_, index) => {
      const start = midnight(this.service.now) - (30 - index) * DAY;
      const arrived = this.checkIns.filter(({ at }) => midnight(at) === start);
      const onTime = arrived.filter(({ kind }) => kind === 'on time').map(({ at, since }) => at - since);
      const excused = this.checkIns
        .filter(({ kind }) => kind === 'excused')
        .map(({ at, since }) => overlap(since, at, start, start + DAY));
      return {
        day: stamp(start).slice(0, 10),
        received: arrived.length,
        on_time: arrived.filter(({ kind }) => kind !== 'late').length,
        credit_s: sum(onTime) + sum(excused),
      };
    });
  }

  computeScore() {
    const { now } = this.service;
    if (!this.claimedAt) return;
    let [credit, eligible] = [0, 0];
    this.signature = '';
    for (const { day, credit_s: earned } of this.record()) {
      const start = Date.parse(day) / 1000;
      const afterClaim = overlap(this.claimedAt, Infinity, start, start + DAY);
      eligible += afterClaim;
      credit += start <= midnight(this.claimedAt) ? Math.min(earned, afterClaim) : earned;
      this.signature += afterClaim === 0 ? '-' : Math.min(9, Math.floor((10 * earned) / DAY));
    }
    const activeDays = new Set(this.checkIns.slice(this.checkInsBeforeClaim).map(({ at }) => midnight(at))).size;
    const penalty = 50 * this.suspensions.filter((at) => now - at < 90 * DAY).length;
    const reliability = Math.min(150, Math.round((150 * credit) / Math.max(DAY, eligible)));
    const integrity = Math.max(0, Math.min(150, 100 + Math.max(0, activeDays - 14)) - penalty);
    this.score = {
      value: 100 + reliability + integrity,
      state: activeDays >= 14 ? 'established' : 'provisional',
      computed_at: stamp(now),
      active_days: Math.min(14, activeDays),
    };
  }

  /** Which rule deletes the agent now, if one does. */
  deletion() {
    const { service } = this;
    if (this.claimedAt || service.now < service.jumpedAt + HOUR) return null;
    if (service.hasWaited(this.unclaimedAt, 7 * DAY)) return 'deleted after 7 days';
    const last = this.checkIns.at(-1)?.at;
    const quiet = !last || service.hasWaited(last, midnight(last) + 2 * DAY - last);
    return quiet && service.hasWaited(this.claimIssuedAt, 48 * HOUR) ? 'deleted when idle' : null;
  }
}
