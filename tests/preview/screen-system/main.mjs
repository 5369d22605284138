// The smallest system that uses each part of the preview table's screen.
const { api, sheets } = foundry.applications;
const { NumberField, SchemaField } = foundry.data.fields;

class Pawn extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { hp: new SchemaField({ value: new NumberField({ initial: 3 }), max: new NumberField({ initial: 9 }) }) };
  }
}

class PawnSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      heal() {
        return this.actor.update({ "system.hp.value": this.actor.system.hp.max });
      },
    },
  };
  static TABS = {
    primary: {
      tabs: [
        { id: "story", label: "Story" },
        { id: "kit", label: "Kit" },
      ],
      initial: "story",
    },
  };
  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    body: { template: "systems/screen/sheet.hbs" },
  };
}

globalThis.heard = [];

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.pawn = Pawn;
  foundry.documents.collections.Actors.registerSheet("screen", PawnSheet, { makeDefault: true });
  game.settings.register("screen", "pace", { name: "Pace", scope: "world", config: true, type: Number, default: 1 });
});

Hooks.on("chatMessage", (_log, text) => {
  heard.push(text);
  return !text.includes("/mine");
});
Hooks.on("preUpdateToken", (_token, _changes, { isUndo }) => (isUndo ? heard.push("undo") : true));
Hooks.on("hotbarDrop", (_bar, { type }, slot) => void heard.push(`${type} in ${slot}`));
Hooks.on("getSceneControlButtons", ({ tokens }) => {
  const onChange = (_event, active) => heard.push(`lamp ${active}`);
  tokens.tools.lamp = { name: "lamp", title: "Lamp", icon: "fa-solid fa-lightbulb", order: 9, toggle: true, onChange };
});
Hooks.on("canvasReady", () => {
  canvas.stage.on(
    "pointertap",
    (event) => (globalThis.tapped = canvas.grid.getOffset(event.getLocalPosition(canvas.stage))),
  );
});
