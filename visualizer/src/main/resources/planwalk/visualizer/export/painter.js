// Paints scenes of keyed shapes on a canvas, and the scenes between two, as Tween.java does.

const mix = (a, b, t) => Array.isArray(b) ? b.map((end, i) => mix(a[i], end, t)) : a + (b - a) * t;
const centre = ({ bounds: [x, y, width, height] }) => [x + width / 2, y + height / 2];
const byKey = shapes => new Map(shapes.map(shape => [shape.key, shape]));
const css = ([red, green, blue, alpha]) => `rgb(${red} ${green} ${blue} / ${alpha / 255})`;

// A fade from nothing keeps its hue, where mixing would pass through grey.
function mixColours(a, b, t) {
  const visible = (colour, other) => colour[3] ? colour : [...other.slice(0, 3), 0];
  return mix(visible(a, b), visible(b, a), t);
}

function changing(a, b, t) {
  const shape = { ...(t < 0.5 ? a : b) };
  if (a.kind === b.kind && a.shaft?.length === b.shaft?.length && a.head?.length === b.head?.length) {
    for (const name of ['opacity', 'bounds', 'corner', 'width', 'shaft', 'head', 'baseline']) {
      if (name in b) shape[name] = mix(a[name], b[name], t);
    }
    shape.fill = mixColours(a.fill, b.fill, t);
    shape.stroke = mixColours(a.stroke, b.stroke, t);
  }
  return shape;
}

// A shape that is in one scene only, when it is t of the way to being there.
function arriving(shape, origin, t) {
  if (!origin) return { ...shape, opacity: shape.opacity * t * t };
  const shift = centre(origin).map((start, i) => (start - centre(shape)[i]) * (1 - t));
  return { ...shape, shift, opacity: shape.opacity * Math.min(1, 5 * t) };
}

function between(from, to, t) {
  const before = byKey(from);
  const after = byKey(to);
  // A leaving shape stays just above the survivor that it was above, so no panel hides it.
  const shapes = [];
  const leavingAbove = new Map();
  let leaving = shapes;
  for (const shape of from) {
    if (after.has(shape.key)) leavingAbove.set(shape.key, leaving = []);
    else leaving.push(arriving(shape, after.get(shape.origin), 1 - t));
  }
  for (const shape of to) {
    const earlier = before.get(shape.key);
    shapes.push(earlier ? changing(earlier, shape, t) : arriving(shape, after.get(shape.origin), t));
    shapes.push(...leavingAbove.get(shape.key) ?? []);
  }
  return shapes;
}

class Painter {
  #deck;
  #canvas;
  #pen;
  #size = [1, 1];
  #shown = [];
  #animation = 0;

  constructor(deck, canvas) {
    this.#deck = deck;
    this.#canvas = canvas;
    this.#pen = canvas.getContext('2d');
    new ResizeObserver(() => this.#paint(this.#shown)).observe(canvas);
    canvas.onpointermove = event => canvas.title = this.#tooltipAt(event.offsetX, event.offsetY);
  }

  // Glides from the scene on show, or from the one that it was gliding to.
  show(frame, theme, milliseconds) {
    const colours = this.#deck.colours[theme];
    const from = this.#shown;
    const to = frame.shapes
      .map(number => this.#deck.shapes[number])
      .map(shape => ({ ...shape, fill: colours[shape.fill], stroke: colours[shape.stroke] }));
    this.#shown = to;
    this.#size = frame.size;
    cancelAnimationFrame(this.#animation);
    const start = performance.now();
    const glide = () => {
      const t = (performance.now() - start) / milliseconds;
      this.#canvas.ariaBusy = t < 1;
      this.#paint(t < 1 ? between(from, to, t * t * (3 - 2 * t)) : to);
      if (t < 1) this.#animation = requestAnimationFrame(glide);
    };
    glide();
  }

  // The scene is as large as fits, in the middle of the canvas.
  #placement() {
    const { clientWidth, clientHeight } = this.#canvas;
    const [width, height] = this.#size;
    const scale = Math.min(clientWidth / width, clientHeight / height);
    return { scale, left: (clientWidth - width * scale) / 2, top: (clientHeight - height * scale) / 2 };
  }

  #tooltipAt(pointerX, pointerY) {
    const { scale, left, top } = this.#placement();
    const within = (value, start, length) => value >= start && value <= start + length;
    return this.#shown.findLast(({ tooltip, bounds: [x, y, width, height] }) => tooltip
      && within((pointerX - left) / scale, x, width)
      && within((pointerY - top) / scale, y, height))?.tooltip ?? '';
  }

  #paint(shapes) {
    const pen = this.#pen;
    const { scale, left, top } = this.#placement();
    this.#canvas.width = Math.round(this.#canvas.clientWidth * devicePixelRatio); // Also clears it.
    this.#canvas.height = Math.round(this.#canvas.clientHeight * devicePixelRatio);
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.transform(scale, 0, 0, scale, left, top);
    pen.lineJoin = 'round';
    for (const shape of shapes) {
      pen.save();
      pen.translate(...shape.shift ?? [0, 0]);
      pen.globalAlpha = shape.opacity;
      pen.fillStyle = css(shape.fill);
      if (shape.kind === 'text') this.#text(shape);
      else if (shape.kind === 'box') this.#box(shape);
      else this.#line(shape);
      pen.restore();
    }
  }

  #box(box) {
    this.#pen.beginPath();
    this.#pen.roundRect(...box.bounds, Math.max(0, box.corner));
    this.#pen.fill();
    this.#stroke(box);
  }

  #line(line) {
    const pen = this.#pen;
    const [first, ...rest] = line.shaft;
    pen.beginPath();
    pen.moveTo(...first);
    if (line.kind === 'curve') pen.bezierCurveTo(...rest.flat());
    else rest.forEach(point => pen.lineTo(...point));
    this.#stroke(line);
    pen.beginPath();
    line.head.forEach(point => pen.lineTo(...point));
    pen.fill();
  }

  #stroke({ stroke, width, dashed }) {
    this.#pen.strokeStyle = css(stroke);
    this.#pen.lineWidth = width;
    this.#pen.setLineDash(dashed ? this.#deck.dashes : []);
    if (width > 0) this.#pen.stroke();
  }

  #text({ text, face, size, baseline, align, bounds: [x, , room] }) {
    const letters = [...text].map(character => this.#deck.letters[face][character]);
    const scale = size / this.#deck.em;
    const width = scale * letters.reduce((sum, letter) => sum + letter.advance, 0);
    this.#pen.transform(scale, 0, 0, scale, x + align * (room - width), baseline);
    for (const letter of letters) {
      this.#pen.fill(letter.path ??= new Path2D(letter.outline));
      this.#pen.translate(letter.advance, 0);
    }
  }
}
