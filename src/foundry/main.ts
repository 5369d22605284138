import { openChannel } from "./actions/channel.ts";
import { API } from "./api.ts";
import { registerActionLog } from "./apps/action-log.ts";
import { refreshWindows } from "./apps/bmd-window.ts";
import { registerLauncher } from "./apps/launcher.ts";
import { registerRulesWindow } from "./apps/rules-window.ts";
import { registerCampaign } from "./campaign/register.ts";
import { BmdChatMessage } from "./chat/chat-message.ts";
import { keepCardsCurrent } from "./chat/draw-card.ts";
import { registerPoolRoll } from "./chat/pool-roll.ts";
import { registerEncounters } from "./encounters/register.ts";
import { onRecordFinished } from "./ledger/ledger.ts";
import { registerDataModels } from "./models/data-models.ts";
import { registerTokenDefaults } from "./models/tokens.ts";
import { registerSettings } from "./settings.ts";
import { registerSheets } from "./sheets/register-sheets.ts";
import { registerTemplateHelpers } from "./templates.ts";
import { registerHotbarAttacks } from "./volley/fire.ts";

Hooks.once("init", () => {
  game.bmd = API;
  CONFIG.ChatMessage.documentClass = BmdChatMessage;
  registerDataModels();
  registerSettings(refreshWindows);
  registerTemplateHelpers();
  registerLauncher();
  registerSheets();
  registerTokenDefaults();
  registerPoolRoll();
  registerHotbarAttacks();
  registerRulesWindow();
  registerActionLog();
  keepCardsCurrent();
  onRecordFinished(refreshWindows);
  registerCampaign();
  registerEncounters();
});

Hooks.once("ready", openChannel);
