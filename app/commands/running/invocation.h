#pragma once

#include "app/commands/running/arguments.h"
#include "app/commands/running/console.h"
#include "export/writer.h"
#include "model/game/knowledge.h"
#include "model/text/errors.h"

#include <functional>
#include <memory>

namespace farlook::commands {

BadInput too_large(const std::string& path, std::size_t most_bytes);

/// One run of one command: its arguments, checked as they are asked for, and what it may reach.
class Invocation {
public:
    /// Opens the knowledge base when it is first needed.
    Invocation(Arguments arguments, const Console& console);
    /// For a command from a wiki comment, which can reach no file and no stream.
    Invocation(Arguments arguments, const Knowledge& knowledge);

    const std::vector<std::string>& operands() const { return arguments_.operands; }
    /// The operands as one text, so that a name with spaces needs no quotes.
    std::string text() const;
    bool has(std::string_view flag) const { return arguments_.flags.contains(flag); }
    std::optional<std::string> value(std::string_view flag) const;
    std::vector<std::string> values(std::string_view flag) const;
    /// Throws BadInput outside low..high.
    std::optional<long> integer(std::string_view flag, long low, long high) const;

    const Knowledge& knowledge();
    std::vector<const Game*> games();
    /// For a command that takes one game; throws BadInput if given several.
    const Game& game();

    bool format_is(std::string_view name) const;
    ExportOptions export_options();

    /// The bytes of a file, or of standard input for "-". Throws BadInput if it is unreadable or too large, or if
    /// --output would replace it.
    std::string read(const std::string& path, std::size_t most_bytes) const;
    /// For a file of any size.
    void read_blocks(const std::string& path, const std::function<void(std::string_view)>& take) const;
    /// Throws BadInput if --output would replace it. For what a command saves, or reads without read().
    void protect(const std::string& path) const;
    /// Throws BadInput for a command from a wiki comment.
    const Console& console() const;

private:
    void protect_pack(const std::string& folder) const;

    Arguments arguments_;
    const Console* console_ = nullptr;
    const Knowledge* knowledge_ = nullptr;
    std::unique_ptr<Knowledge> own_knowledge_;
};

} // namespace farlook::commands
