#pragma once

#include "model/pages/amendments.h"

namespace farlook::pages {

using FactSheet = std::vector<doc::Fact>;

/// The one source of figures for fact boxes, tables, {fact} and comparisons. Every sheet of one type has the same keys
/// in the same order, starting with "name" and "symbol".
class FactSheets {
public:
    FactSheets(const Knowledge& knowledge, const Game& game) : game_(game), amendments_(knowledge, game) {}

    FactSheet of(const ItemKind& item) const;
    FactSheet of(const Species& species) const;
    FactSheet of(const Artifact& artifact) const;

    /// As on the sheet, but mostly without making one.
    doc::Glyph glyph(const ItemKind& item) const;
    doc::Glyph glyph(const Species& species) const;
    doc::Glyph glyph(const Artifact& artifact) const;

    std::vector<std::string> properties(const ItemKind& item) const;
    const Amendments& amendments() const { return amendments_; }

private:
    FactSheet finished(FactSheet sheet, const std::string& name, doc::Glyph glyph) const;

    const Game& game_;
    Amendments amendments_;
};

/// Throws BadInput with the nearest key.
const doc::Cell& cell_in(const FactSheet& sheet, std::string_view key);

} // namespace farlook::pages
