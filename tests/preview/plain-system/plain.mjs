const { ArrayField, NumberField, StringField, TypedObjectField } = foundry.data.fields;

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      hp: new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 10, initial: 5 }),
      mood: new StringField({ required: true, choices: ["calm", "angry"], initial: "calm" }),
      scars: new ArrayField(new StringField()),
      skills: new TypedObjectField(new NumberField()),
    };
  }

  static migrateData(source) {
    if ("health" in source) source.hp = source.health;
    delete source.health;
    return super.migrateData(source);
  }

  prepareDerivedData() {
    this.isHurt = this.hp < 5;
  }
}

globalThis.heard = [];
for (const hook of ["init", "i18nInit", "setup", "ready"]) Hooks.once(hook, () => heard.push(hook));

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  game.settings.register("plain", "speed", { scope: "world", type: Number, default: 1 });
  game.keybindings.register("plain", "wave", { editable: [{ key: "KeyJ" }], onDown: () => heard.push("wave") });
});
