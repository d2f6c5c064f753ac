// Moves through the deck with the window's keys. The deck's words only ever become text nodes.

const SPEEDS = [0.5, 1, 2, 4, 8];
const GRAINS = ['Row', 'Page', 'Phase'];
const TWEEN_MS = 450;
const GLANCE_MS = 900;
const READING_A_CHARACTER_MS = 25;
const NARROWEST_LABEL = 44;

const $ = id => document.getElementById(id);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const prefers = feature => matchMedia(`(prefers-${feature})`).matches;
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), character => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

const deck = await unpack($('data').textContent);
const { stops } = deck;
const painter = new Painter(deck, $('picture'));
const root = document.documentElement;

// The runs of stops that belong together, each with its first and last.
function spans(labelOf) {
  const found = [];
  stops.forEach((stop, i) => {
    const joins = i > 0 && stop.section === stops[i - 1].section && labelOf(stop) === found.at(-1).label;
    if (joins) found.at(-1).last = i;
    else found.push({ label: labelOf(stop), first: i, last: i });
  });
  return found;
}

const sections = spans(stop => stop.section);
const chapters = spans(stop => stop.chapter);
const end = stops.length - 1;
const noted = stops.flatMap((stop, i) => stop.note ? [i] : []);
const around = (list, i) => list.find(span => clamp(i, 0, end) <= span.last);
const linked = () => Math.max(0, stops.findIndex(stop => `#${stop.name}` === location.hash));

let now = linked();
let speed = SPEEDS.indexOf(1);
let grain = 0;
let notation = 0;
let timer = null;

const frame = () => stops[now].frames[notation % stops[now].frames.length];

function show(glides = false) {
  const still = !glides || prefers('reduced-motion');
  painter.show(frame(), root.dataset.theme, still ? 0 : TWEEN_MS / SPEEDS[speed]);
  document.title = `${frame().title} · Planwalk`;
  $('picture').ariaLabel = frame().title;
  $('sentence').replaceChildren(...frame().sentence.map(({ text, bold, ink }) => {
    const run = element(bold ? 'b' : 'span', { textContent: text });
    run.style.color = `var(--${ink})`;
    return run;
  }));
  $('note').textContent = stops[now].note || 'No note on this moment. U goes to the next one.';
  $('note').classList.toggle('written', noted.includes(now));
  showControls();
}

function showControls() {
  const section = around(sections, now);
  const length = section.last - section.first + 1;
  sections.forEach(each => each.button.ariaCurrent = each === section);
  $('play').ariaPressed = timer !== null;
  $('speed').textContent = `${SPEEDS[speed]}×`;
  $('grain').textContent = `By ${GRAINS[grain].toLowerCase()}`;
  $('grain').hidden = stops.slice(section.first, section.last).every(stop => stop.grain === GRAINS.at(-1));
  $('notation').hidden = stops[now].frames.length === 1;
  Object.assign($('scrubber'), {
    ariaValueNow: now - section.first, ariaValueMax: length - 1, ariaValueText: stops[now].name,
  });
  const room = $('scrubber').clientWidth;
  $('scrubber').replaceChildren(...chapters
    .filter(chapter => around(sections, chapter.first) === section)
    .map(({ label, first, last }) => {
      const count = last - first + 1;
      const bar = element('span', { textContent: label, title: label });
      bar.classList.toggle('now', first <= now && now <= last);
      bar.classList.toggle('narrow', room * count / length < NARROWEST_LABEL);
      bar.style.flexGrow = count;
      bar.style.setProperty('--done', `${100 * clamp((now - first + 1) / count, 0, 1)}%`);
      return bar;
    }));
}

function useTheme(theme) {
  root.dataset.theme = theme;
  for (const [ink, number] of Object.entries(deck.inks)) {
    root.style.setProperty(`--${ink}`, css(deck.colours[theme][number]));
  }
  show();
}

// The next stop of the chosen grain in a direction.
function step(direction) {
  let i = now + direction;
  while (i > 0 && i < end && GRAINS.indexOf(stops[i].grain) < grain) i += direction;
  return i;
}

function go(i, plays = false) {
  const moves = now !== clamp(i, 0, end);
  now = clamp(i, 0, end);
  clearTimeout(timer);
  const characters = frame().sentence.reduce((sum, run) => sum + run.text.length, stops[now].note.length);
  const dwell = (GLANCE_MS + READING_A_CHARACTER_MS * characters) / SPEEDS[speed];
  timer = plays && now < end ? setTimeout(() => go(step(1), true), dwell) : null;
  if (!moves) return showControls();
  show(true);
  try {
    history.replaceState(null, '', `#${stops[now].name}`);
  } catch {
    // A sandboxed frame has no address to keep the place in, and Safari rations the changes.
  }
}

function turnNote({ shiftKey }) {
  const order = shiftKey ? noted.toReversed() : noted;
  go(order.find(i => shiftKey ? i < now : i > now) ?? order[0] ?? now);
}

function setSpeed(index) {
  speed = clamp(index, 0, SPEEDS.length - 1);
  go(now, timer !== null);
}

function scrub(event) {
  if (event.buttons !== 1) return;
  $('scrubber').setPointerCapture(event.pointerId);
  const { left, width } = $('scrubber').getBoundingClientRect();
  const { first, last } = around(sections, now);
  go(clamp(first + Math.floor((event.clientX - left) / width * (last - first + 1)), first, last));
}

const buttons = {
  back: () => go(step(-1)),
  forward: () => go(step(1)),
  play: () => timer === null ? go(now === end ? 0 : step(1), true) : go(now),
  speed: () => setSpeed((speed + 1) % SPEEDS.length),
  grain: () => { grain = (grain + 1) % GRAINS.length; showControls(); },
  notation: () => { notation++; show(); },
  theme: () => useTheme(root.dataset.theme === 'dark' ? 'light' : 'dark'),
  help: () => { go(now); $('about').showModal(); },
  close: () => $('about').close(),
};

const keys = {
  ' ': buttons.play,
  arrowright: buttons.forward,
  pagedown: buttons.forward,
  arrowleft: buttons.back,
  pageup: buttons.back,
  arrowdown: () => go(around(chapters, now).last + 1),
  arrowup: () => go(around(chapters, now - 1).first),
  home: () => go(around(sections, now - 1).first),
  end: () => go(around(sections, now + 1).last),
  '[': () => setSpeed(speed - 1),
  ']': () => setSpeed(speed + 1),
  g: buttons.grain,
  v: buttons.notation,
  u: turnNote,
  '?': buttons.help,
  'shortcut+d': buttons.theme,
};

sections.forEach((section, i) => {
  keys[i + 1] = () => go(section.first);
  section.button = element('button', { textContent: `${i + 1}  ${section.label}`, onclick: keys[i + 1] });
  $('sections').append(section.button);
});
if (sections.length > 1 && sections.at(-1).label === 'Stretch') {
  keys['+'] = keys['='] = keys[sections.length];
  keys['-'] = keys[0] = keys[sections.length - 1];
}
for (const [id, action] of Object.entries(buttons)) $(id).onclick = action;
$('scrubber').onpointerdown = $('scrubber').onpointermove = scrub;
$('sql').textContent = deck.sql;
$('note').hidden = noted.length === 0;

// A click leaves the keyboard with the walk. Only a button that was tabbed to takes Space.
document.querySelector('nav').onmousedown = event => event.preventDefault();
onkeydown = event => {
  // Some keyboards type a bracket with AltGr, which arrives as Ctrl and Alt.
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
  const action = keys[(isShortcut ? 'shortcut+' : '') + event.key.toLowerCase()];
  const isForOthers = $('about').open
    || (event.altKey && event.key.startsWith('Arrow'))
    || (event.key === ' ' && event.target.tagName === 'BUTTON');
  if (action && !isForOthers) {
    event.preventDefault();
    action(event);
  }
};
onhashchange = () => go(linked());
onresize = showControls;

useTheme(root.dataset.theme || (prefers('color-scheme: dark') ? 'dark' : 'light'));
