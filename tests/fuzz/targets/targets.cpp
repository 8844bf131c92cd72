#include "tests/fuzz/targets/targets.h"

#include "export/writer.h"
#include "model/text/encoding.h"
#include "model/text/errors.h"
#include "tests/support/knowledge/knowledge.h"

namespace farlook::fuzz {

const std::vector<Target>& targets() {
    static const std::vector<Target> all{{"item", read_item},
                                         {"hero", read_pasted},
                                         {"saved-hero", read_saved},
                                         {"wikitext", read_wikitext},
                                         {"parameters", read_parameters},
                                         {"batch", read_batch_line},
                                         {"date", read_date},
                                         {"price", read_price},
                                         {"pack", read_pack},
                                         {"des", read_des},
                                         {"look-up", look_up},
                                         {"ttyrec", read_recording},
                                         {"paste", read_any_paste}};
    return all;
}

std::vector<const Game*> games() {
    return test::knowledge().parse_games("3.4.3,3.6.7,5.0.0,evilhack");
}

bool accepts(const Target& target, const Game& game, std::string_view bytes) {
    try {
        target.read(game, bytes);
        return true;
    } catch (const BadInput& refusal) {
        expect(*refusal.what() != '\0', "a refusal gives its cause");
    } catch (const NotFound& refusal) {
        expect(*refusal.what() != '\0', "a refusal gives its cause");
    }
    return false;
}

void expect(bool kept, const std::string& promise) {
    if (!kept) {
        throw std::logic_error("broken promise: " + promise);
    }
}

void expect_writable(const doc::Document& document, std::string_view input) {
    const std::vector<std::string> formats = format_names();
    const std::string& format = formats[std::hash<std::string_view>()(input) % formats.size()];
    const std::string text = write_document(document, {.format = parse_format(format), .width = 40});
    bool valid = true;
    for (std::size_t position = 0; valid && position < text.size();) {
        valid = next_character(text, position).has_value();
    }
    expect(valid, "the output is UTF-8 in " + format);
}

} // namespace farlook::fuzz
