import { closest, element, followPointer, icon, setChildren, svgElement } from "../applications/dom.ts";
import { notifyFailure } from "../applications/notifications.ts";
import { text } from "../applications/strings.ts";
import { TextEditor } from "../applications/text-editor.ts";
import type { Scene } from "../foundry/documents/index.ts";
import { game } from "../foundry/game.ts";
import { Hooks } from "../foundry/hooks.ts";
import { canvas, canvasEnabled, followActiveScene, hud, tokenLayer, type Token } from "./canvas.ts";
import { clearRuler, drawRuler } from "./drag-ruler.ts";
import { keepElbowRoom } from "./elbow-room.ts";
import { bindKeys } from "./keyboard.ts";
import { drawGrid, type Point } from "./map-grid.ts";
import { MapView } from "./map-view.ts";
import { onChanges } from "./redraw.ts";
import { RoomEditor } from "./room-editor.ts";
import { RoomLayer } from "./room.ts";
import { drawScenery } from "./scenery.ts";
import { placeActor, removeSelected, shift, step, turn } from "./token-commands.ts";
import { TokenHistory } from "./token-history.ts";
import { TokenPiece } from "./token-piece.ts";

const DRAG_THRESHOLD_PX = 5;
const SCENERY = ["Scene", "Wall", "Region", "RegionBehavior", "AmbientLight"];
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function openActor(token: Token): void {
  void token.actor?.sheet?.render({ force: true });
}

function toggleTarget(token: Token, { shiftKey }: MouseEvent | KeyboardEvent): void {
  token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
}

/** The scene in view, with its tokens. */
export class BattleMap {
  readonly #ground = element("div", { class: "ground" });
  readonly #room = new RoomLayer();
  readonly #board = element("div", { class: "board" }, this.#ground, this.#room.element, hud);
  readonly #caption = element("p", { class: "scene-name" });
  readonly element = element("section", { id: "map", "aria-label": text("Map.Label") }, this.#board, this.#caption);
  readonly #view = new MapView(this.element, this.#board);
  readonly editor = new RoomEditor(this.#view);
  readonly #pieces = new Map<Token, TokenPiece>();
  readonly #history = new TokenHistory();
  #drawnLayout: string | undefined;

  constructor() {
    this.#board.append(this.editor.sheet);
    this.element.append(this.editor.palette);
    onChanges([...SCENERY, "Token", "Actor", "Item", "ActiveEffect", "Combat", "Combatant"], () => this.draw());
    for (const hook of ["controlToken", "targetToken"]) Hooks.on(hook, () => this.#drawTokens());
    new ResizeObserver(() => this.frame()).observe(this.element);
    keepElbowRoom(this.element, () => this.frame());
    bindKeys((event) => this.#onKey(event));
    this.element.addEventListener("click", (event) => closest(event, "button") ?? tokenLayer.releaseAll());
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      event.preventDefault();
      const { type, uuid } = TextEditor.getDragEventData(event);
      if (canvas.scene && type === "Actor" && uuid)
        placeActor(canvas.scene, uuid, this.#view.scenePoint(event)).catch(notifyFailure);
    });
  }

  draw(): void {
    followActiveScene();
    this.#drawGround(canvas.scene);
    this.#room.draw(canvas.scene);
    this.editor.draw(canvas.scene);
    this.#drawTokens();
  }

  frame(): void {
    if (canvas.scene) this.#view.frame(canvas.scene);
  }

  #drawGround(scene: Scene | null): void {
    this.#board.hidden = !scene;
    this.element.classList.toggle("empty", !scene);
    setChildren(this.#caption, icon("fa-solid fa-map"), scene?.name ?? text(canvasEnabled ? "Map.NoScene" : "Map.Off"));
    const { src, color } = scene?._background ?? {};
    const layout = scene
      ? [scene.id, scene.width, scene.height, scene.grid.type, scene.grid.size, src, color].join()
      : "";
    if (layout === this.#drawnLayout) return;
    this.#drawnLayout = layout;
    this.element.classList.toggle("pictured", Boolean(src));
    this.element.style.background = (src && color) || "";
    if (!scene) return;
    const { width, height } = scene;
    const { sceneX: x, sceneY: y } = scene.getDimensions();
    const layers = src
      ? [svgElement("image", { href: src, x, y, width, height, preserveAspectRatio: "none" }), drawGrid(scene)]
      : [drawGrid(scene), ...drawScenery(scene)];
    this.#ground.replaceChildren(svgElement("svg", { width, height, "aria-hidden": "true" }, ...layers));
    this.#board.style.setProperty("--space", `${scene.grid.size}px`);
    this.frame();
  }

  #drawTokens(): void {
    const shown = new Set(tokenLayer.placeables.filter((token) => token.visible));
    for (const [token, piece] of this.#pieces) {
      if (shown.has(token)) continue;
      piece.element.remove();
      this.#pieces.delete(token);
    }
    for (const token of shown) {
      const piece = this.#pieces.get(token) ?? this.#addPiece(token);
      piece.draw();
      if (!piece.element.isConnected) this.#board.append(piece.element);
    }
    for (const token of tokenLayer.placeables) Hooks.callAll("refreshToken", token, {});
  }

  #addPiece(token: Token): TokenPiece {
    const piece = new TokenPiece(token);
    this.#pieces.set(token, piece);
    piece.element.addEventListener("click", (event) => token.control({ releaseOthers: !event.shiftKey }));
    piece.element.addEventListener("dblclick", () => openActor(token));
    piece.element.addEventListener("pointerdown", (event) => this.#drag(piece, event));
    piece.element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      toggleTarget(token, event);
    });
    return piece;
  }

  #drag(piece: TokenPiece, press: PointerEvent): void {
    const { scene } = canvas;
    const { token } = piece;
    if (!scene || press.button !== 0 || !token.isOwner) return;
    let by: Point | undefined;
    const follow = (dx: number, dy: number): void => {
      if (!by && Math.hypot(dx, dy) < DRAG_THRESHOLD_PX) return;
      if (!token.controlled) token.control();
      by = { x: dx / this.#view.zoom, y: dy / this.#view.zoom };
      piece.element.classList.add("dragging");
      piece.place(token.document.x + by.x, token.document.y + by.y);
      drawRuler(scene, token, by);
    };
    const settle = (): void => {
      clearRuler();
      piece.element.classList.remove("dragging");
      piece.draw();
    };
    followPointer(
      press,
      follow,
      () => void (by && shift(scene, token, by, "dragging").catch(notifyFailure).finally(settle)),
    );
  }

  #tokenMatching(selector: string): Token | undefined {
    return [...this.#pieces.values()].find((piece) => piece.element.matches(selector))?.token;
  }

  #onKey(event: KeyboardEvent): void {
    const { scene } = canvas;
    if (!scene || event.altKey) return;
    if (event.ctrlKey || event.metaKey) return void (event.key === "z" && this.#history.undo().catch(notifyFailure));
    const focused = this.#tokenMatching(":focus");
    const pointed = this.#tokenMatching(":hover") ?? focused;
    if (event.key.toLowerCase() === "t" && pointed) return toggleTarget(pointed, event);
    if (event.key === "Enter" && focused) return openActor(focused);
    if (event.key === "Delete" && game.user.isGM) return void removeSelected().catch(notifyFailure);
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    if (focused && !focused.controlled) focused.control();
    for (const token of tokenLayer.controlled)
      (event.shiftKey ? turn : step)(scene, token, direction).catch(notifyFailure);
  }
}
