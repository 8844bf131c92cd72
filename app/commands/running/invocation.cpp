#include "app/commands/running/invocation.h"

#include "data/store/open_knowledge.h"
#include "export/save_file.h"
#include "export/wiki/templates.h"
#include "model/game/languages.h"
#include "model/text/encoding.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

namespace farlook::commands {

Invocation::Invocation(Arguments arguments, const Console& console)
    : arguments_(std::move(arguments)), console_(&console) {}

Invocation::Invocation(Arguments arguments, const Knowledge& knowledge)
    : arguments_(std::move(arguments)), knowledge_(&knowledge) {}

std::string Invocation::text() const {
    return joined(operands(), " ");
}

std::optional<std::string> Invocation::value(std::string_view flag) const {
    const std::vector<std::string> all = values(flag);
    return all.empty() ? std::nullopt : std::optional(all.back());
}

std::vector<std::string> Invocation::values(std::string_view flag) const {
    const auto found = arguments_.flags.find(flag);
    return found == arguments_.flags.end() ? std::vector<std::string>() : found->second;
}

std::optional<long> Invocation::integer(std::string_view flag, long low, long high) const {
    const auto typed = value(flag);
    if (!typed) {
        return std::nullopt;
    }
    const auto number = parse_integer(*typed);
    if (!number || *number < low || *number > high) {
        throw BadInput(tr("%1: %2 is not a whole number in %3..%4%5")
                           .arg(std::string(flag))
                           .arg(in_quotes(*typed))
                           .arg(std::to_string(low))
                           .arg(std::to_string(high))
                           .arg(number ? tr("; the nearest is %1").arg(std::to_string(std::clamp(*number, low, high)))
                                       : Phrase()));
    }
    return number;
}

const Knowledge& Invocation::knowledge() {
    if (knowledge_ == nullptr) {
        const std::string database = find_database();
        protect(database);
        own_knowledge_ = open_knowledge(database, values("--pack"));
        for (const std::string& pack : values("--pack")) {
            protect_pack(pack);
        }
        knowledge_ = own_knowledge_.get();
    }
    return *knowledge_;
}

std::vector<const Game*> Invocation::games() {
    const auto list = value("--game");
    return list ? knowledge().parse_games(*list) : std::vector{&knowledge().default_game()};
}

const Game& Invocation::game() {
    const std::vector<const Game*> chosen = games();
    if (chosen.size() != 1) {
        throw BadInput(
            tr("%1 takes one game, such as --game %2").arg(arguments_.command->name).arg(chosen.front()->id()));
    }
    return *chosen.front();
}

bool Invocation::format_is(std::string_view name) const {
    return same_ignoring_case(value("--format").value_or("text"), name);
}

ExportOptions Invocation::export_options() {
    ExportOptions options;
    const auto& own = arguments_.command->own_formats;
    if (std::none_of(own.begin(), own.end(), [&](const std::string& name) { return format_is(name); })) {
        options.format = parse_format(value("--format").value_or("text"));
    }
    if (const auto dialect = value("--dialect")) {
        options.dialect = parse_dialect(*dialect);
    }
    options.citations = parse_citations(value("--citations").value_or("each"));
    if (const auto file = value("--templates")) {
        options.templates = WikiTemplates::overridden(decode_text(read(*file, largest_template_file)).text, *file);
    }
    if (const auto code = value("--language")) {
        options.language = language_named(knowledge(), *code);
    }
    if (console_ != nullptr && value("--output").value_or("-") == "-") {
        options.width = console_->width;
        options.color = console_->color;
    }
    return options;
}

void Invocation::protect(const std::string& path) const {
    const std::string output = value("--output").value_or("-");
    if (output != "-" && would_replace(output, path == "-" ? console().input_path : path)) {
        throw BadInput(tr("--output would replace %1, which this command uses; name another file")
                           .arg(in_quotes(path == "-" ? output : path)));
    }
}

void Invocation::protect_pack(const std::string& folder) const {
    using Entries = std::filesystem::recursive_directory_iterator;
    for (const auto& entry : Entries(folder, std::filesystem::directory_options::skip_permission_denied)) {
        if (entry.path().extension() == ".toml" || entry.path().extension() == ".tsv") {
            protect(entry.path().string());
        }
    }
}

std::string Invocation::read(const std::string& path, std::size_t most_bytes) const {
    protect(path);
    std::string content;
    read_blocks(path, [&](std::string_view block) {
        if (content.append(block).size() > most_bytes) {
            throw too_large(path, most_bytes);
        }
    });
    return content;
}

BadInput too_large(const std::string& path, std::size_t most_bytes) {
    return BadInput(tr("%1 is larger than the limit of %2 bytes").arg(in_quotes(path)).arg(std::to_string(most_bytes)));
}

void Invocation::read_blocks(const std::string& path, const std::function<void(std::string_view)>& take) const {
    std::istream& standard_input = console().input;
    std::ifstream file;
    errno = 0;
    if (path != "-") {
        file.open(path, std::ios::binary);
    }
    std::istream& stream = path == "-" ? standard_input : file;
    std::array<char, 16'384> block{};
    while (stream.read(block.data(), block.size()).gcount() > 0) {
        take({block.data(), static_cast<std::size_t>(stream.gcount())});
    }
    if (!stream.eof()) {
        throw BadInput(tr("cannot read %1: %2").arg(in_quotes(path)).arg(std::generic_category().message(errno)));
    }
}

const Console& Invocation::console() const {
    if (console_ == nullptr) {
        throw BadInput(tr("a command in a wiki comment may not read or write files"));
    }
    return *console_;
}

} // namespace farlook::commands
