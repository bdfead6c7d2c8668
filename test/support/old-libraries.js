// What libraries that are still found on old sites do to the built-ins. Each runs in the page.

/** In the manner of Prototype.js 1.6. */
export function replaceBuiltIns() {
  const toArray = (list) => Array.prototype.slice.call(list ?? []);
  Array.from = toArray;
  Object.assign(Array.prototype, {
    toJSON() {
      return `[${this.map((item) => JSON.stringify(item)).join(', ')}]`;
    },
    reduce() {
      return this.length > 1 ? this : this[0];
    },
    entries() {
      return toArray(this);
    },
  });
  String.prototype.toJSON = function () {
    return `"${this}"`;
  };
  Object.values = (object) => {
    const values = [];
    for (const key in object) values.push(object[key]);
    return values;
  };
}

/** In the manner of MooTools and of many hand-written helpers: enumerable additions. */
export function addToBuiltIns() {
  for (const type of [Array, String, Number, Function, Element]) {
    for (const name of ['each', 'clean', 'flatten', 'getLast', '$family']) {
      type.prototype[name] = () => `${name} of an old library`;
    }
  }
  Object.prototype.extend = () => 'extend of an old library';
}

/** MooTools has an `Event` of its own, Datejs a `Date.now`, and many a tree menu a `Node`. */
export function replaceGlobals() {
  window.Event = function (event) {
    this.type = event.type;
  };
  window.Node = function (id) {
    this.id = id;
  };
  Date.now = () => new Date();
}
