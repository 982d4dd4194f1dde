// Keeps the address at what is being played, with the launcher one step Back from any game.

/** Marks an entry of the history that has the launcher's entry behind it. */
const OVER_LAUNCHER = "over the launcher";

export class Address {
  /** What the app last said it was showing. */
  #shown = "";
  #goingBack = false;

  /** @param {(link: string) => void} open Called when the player goes to another address. */
  constructor(open) {
    addEventListener("popstate", () => {
      if (this.#goingBack) {
        this.#goingBack = false;
        this.#follow();
      } else {
        open(this.arrive());
      }
    });
  }

  /** The link that the player has come to. The launcher is put behind it, if it is not there. */
  arrive() {
    const link = location.hash;
    if (link && history.state !== OVER_LAUNCHER) {
      history.replaceState(null, "", addressOf(""));
      history.pushState(OVER_LAUNCHER, "", addressOf(link));
    }
    return link;
  }

  /** @param {string} link Empty at the launcher. */
  show(link) {
    this.#shown = link;
    if (!this.#goingBack) this.#follow();
  }

  #follow() {
    const wanted = addressOf(this.#shown);
    if (wanted === location.href) return;
    if (history.state !== OVER_LAUNCHER) {
      if (this.#shown) history.pushState(OVER_LAUNCHER, "", wanted);
      else history.replaceState(null, "", wanted);
    } else if (this.#shown) {
      history.replaceState(OVER_LAUNCHER, "", wanted);
    } else {
      this.#goingBack = true;
      history.back();
    }
  }
}

/** @param {string} link */
export function addressOf(link) {
  const address = new URL(location.href);
  address.hash = link;
  return address.href;
}
