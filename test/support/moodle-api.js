/**
 * Gives a SCORM 1.2 API the habits of Moodle's player, and a server behind it. It uses nothing from
 * outside itself, so that it can run in a page. `log.saved` is what the server holds, by name.
 * While `log.trouble` is `error` a commit fails, and with `silence` it is lost but answers "true".
 */
export function likeMoodle(api, log, saved = {}) {
  const IDENTIFIER = /^[!-~]{0,255}$/;
  const seconds = (time = '0') => time.split(':').reduce((sum, part) => 60 * sum + +part, 0);
  const timeAtLaunch = saved['cmi.core.total_time'] ?? '0000:00:00';
  const values = {};
  const sent = { ...saved };
  let isStarted = false;
  Object.assign(log, { errors: [], saved: { ...saved }, isFinished: false });

  api.LMSInitialize('');
  for (const [name, value] of Object.entries(saved)) {
    const isKept = name !== 'cmi.suspend_data' || saved['cmi.core.exit'] === 'suspend';
    if (isKept && !/total_time|exit/.test(name)) api.LMSSetValue(name, value);
  }
  const isReview = saved['cmi.core.lesson_status'] === 'completed';
  const given = {
    'cmi.core.total_time': timeAtLaunch,
    'cmi.core.lesson_mode': isReview ? 'review' : 'normal',
    'cmi.core.credit': isReview ? 'no-credit' : 'credit',
  };

  /** Only what changed, which counts as sent whatever becomes of the request. */
  function send(extra) {
    const changed = Object.entries(values).filter(
      ([name, value]) => name !== 'cmi.core.session_time' && sent[name] !== value,
    );
    Object.assign(sent, Object.fromEntries(changed));
    if (log.trouble === 'error') return 'false';
    const isLost = log.trouble === 'silence' || globalThis.navigator?.onLine === false;
    if (!isLost) Object.assign(log.saved, Object.fromEntries(changed), extra);
    return 'true';
  }

  function checked(call, answer, isSound = true) {
    if (!isStarted || !isSound || api.LMSGetLastError() !== '0') log.errors.push(call);
    return answer;
  }

  return {
    LMSInitialize: () => String(!isStarted && (isStarted = true)),
    LMSGetValue: (name) => given[name] ?? checked(name, api.LMSGetValue(name)),
    LMSSetValue(name, value) {
      const index = +(/^cmi\.objectives\.(\d+)/.exec(name)?.[1] ?? 0);
      const isSound =
        index <= +api.LMSGetValue('cmi.objectives._count') &&
        (!name.endsWith('.id') || IDENTIFIER.test(value));
      const answer = isStarted && isSound ? api.LMSSetValue(name, value) : 'false';
      if (answer === 'true') values[name] = name.endsWith('.raw') ? String(+value) : value;
      return checked(`${name}=${value}`, answer, isSound);
    },
    LMSCommit: () => (isStarted ? send() : 'false'),
    LMSFinish() {
      const total = seconds(timeAtLaunch) + seconds(values['cmi.core.session_time']);
      isStarted = false;
      log.isFinished = true;
      return send({
        'cmi.core.total_time': `00${new Date(1000 * total).toISOString().slice(11, 22)}`,
      });
    },
  };
}

/** What the server holds, as the tree that the names spell. Objectives are a list. */
export function asTree(saved) {
  const tree = { cmi: { core: { score: { raw: '' } }, objectives: [] } };
  for (const [name, value] of Object.entries(saved)) {
    const path = name.split('.');
    const last = path.pop();
    path.reduce((node, key) => (node[key] ??= {}), tree)[last] = value;
  }
  return tree.cmi;
}
