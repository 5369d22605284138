import { openChannel } from "./actions/channel.ts";
import { refreshWindows } from "./apps/bmd-window.ts";
import { registerLauncher } from "./apps/launcher.ts";
import { registerCampaign } from "./campaign/register.ts";
import { BmdChatMessage } from "./chat/chat-message.ts";
import { keepCardsCurrent } from "./chat/draw-card.ts";
import { registerDataModels } from "./models/data-models.ts";
import { registerSettings } from "./settings.ts";
import { registerTemplateHelpers } from "./templates.ts";

Hooks.once("init", () => {
  CONFIG.ChatMessage.documentClass = BmdChatMessage;
  registerDataModels();
  registerSettings(refreshWindows);
  registerTemplateHelpers();
  registerLauncher();
  keepCardsCurrent();
  registerCampaign();
});

Hooks.once("ready", openChannel);
