#pragma once

#include "data/importer/c/translation_unit.h"
#include "model/document/source.h"

namespace farlook::importer {

/// A game's unbuilt source code. Nothing in it is ever written to, compiled or executed.
class SourceTree {
public:
    /// Throws BadInput if the folder holds no game.
    explicit SourceTree(const std::string& folder);

    /// The full path of a file such as "src/monst.c", which some games keep under libnethack/. Empty if there is none.
    std::string find(std::string_view file) const;
    /// Throws BadInput if there is no such file.
    TranslationUnit parse(std::string_view file, TranslationUnit::Keep keep = TranslationUnit::Keep::Data) const;
    /// Parses the game's main headers and then the text.
    TranslationUnit parse_after_headers(const std::string& text,
                                        TranslationUnit::Keep keep = TranslationUnit::Keep::Data) const;
    /// Adds to a header that the game's build would generate.
    void add_to_header(std::string_view header, const std::string& text);

    /// The numbers that the main headers name, in order of definition.
    std::vector<Constant> constants() const;
    Source source_of(const Datum& entry) const;

private:
    std::string root_;
    std::string core_; ///< The folder that holds src/ and include/.
    CompilerSetup setup_;
};

/// Where the game's configuration includes a file that the tree lacks.
std::vector<CompileError> missing_settings(const TranslationUnit& unit);
/// For a table that may span files, where an error anywhere could have changed it. Throws BadInput.
Datum flawless_table(const TranslationUnit& unit, std::string_view type);

} // namespace farlook::importer
