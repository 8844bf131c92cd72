#pragma once

#include "app/commands/running/command.h"

namespace farlook::commands {

Command search_command();
Command show_command();
Command message_command();
Command table_command();
Command diff_command();
Command sql_command();
Command scenarios_command();
Command ask_command();
Command weapons_command();
Command threats_command();
Command try_command();
Command item_command();
Command hero_command();
Command trouble_command();
Command notebook_command();
Command read_command();
Command follow_command();
Command audit_command();
Command export_command();
Command price_command();
Command identify_command();
Command calendar_command();
Command map_command();
Command dungeon_command();
Command check_citations_command();
Command check_messages_command();

} // namespace farlook::commands
