#pragma once

#include "model/document/document.h"
#include "model/game/game.h"

#include <string_view>
#include <vector>

/// A target gives any bytes to a parser, and uses what comes back. It may throw BadInput or NotFound; any other
/// exception is a fault.
namespace farlook::fuzz {

struct Target {
    std::string_view name; ///< Also that of its folder of inputs.
    void (*read)(const Game& game, std::string_view bytes);
};

const std::vector<Target>& targets();
std::vector<const Game*> games();

/// Whether the input was accepted. Throws for a fault.
bool accepts(const Target& target, const Game& game, std::string_view bytes);

/// Throws std::logic_error unless the promise is kept.
void expect(bool kept, const std::string& promise);
/// Writes the document in a format that the input's hash picks; the result must be UTF-8.
void expect_writable(const doc::Document& document, std::string_view input);

void read_item(const Game& game, std::string_view bytes);
void read_pasted(const Game& game, std::string_view bytes);
void read_saved(const Game& game, std::string_view bytes);
/// As a whole ttyrec, and as the output of one record.
void read_recording(const Game& game, std::string_view bytes);
void read_any_paste(const Game& game, std::string_view bytes);
void read_wikitext(const Game& game, std::string_view bytes);
/// "SCENARIO;KEY=VALUE;...", each setting also read as an axis.
void read_parameters(const Game& game, std::string_view bytes);
void read_batch_line(const Game& game, std::string_view bytes);
void read_date(const Game& game, std::string_view bytes);
void read_price(const Game& game, std::string_view bytes);
/// A pack's six files, with form feeds between them.
void read_pack(const Game& game, std::string_view bytes);
/// A .des file, each of whose levels is then surveyed.
void read_des(const Game& game, std::string_view bytes);
void look_up(const Game& game, std::string_view bytes);

} // namespace farlook::fuzz
