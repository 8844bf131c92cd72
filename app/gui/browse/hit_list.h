#pragma once

#include "app/gui/browse/destinations.h"
#include "model/pages/fact_sheets.h"
#include "model/pages/search.h"

#include <QAbstractListModel>

class QAbstractItemDelegate;

namespace farlook::gui {

struct Hit {
    Destination destination;
    QString kind;
    std::optional<doc::Glyph> glyph;
    /// Stands for the destination's place, which would be costly to make for each of a thousand hits.
    std::optional<doc::Link> link;

    Place place() const { return link ? place_of(*link) : destination.place; }
};

/// What is read once for all the searches of a game.
struct SearchedGame {
    pages::SearchIndex index;
    pages::FactSheets sheets;
};

/// The search's results in the display language, after the tools whose titles match. For any thread.
std::vector<Hit> find_hits(const Knowledge& knowledge, const SearchedGame& searched, const Language& language,
                           const std::vector<Destination>& tools, const QString& text);

class HitList : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void set_hits(std::vector<Hit> hits);
    const Hit& at(int row) const { return hits_.at(static_cast<std::size_t>(row)); }

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<Hit> hits_;
};

/// Draws a hit as its icon, its name, and a line with its kind and snippet.
QAbstractItemDelegate* make_hit_delegate(const Session& session, HitList* list);

} // namespace farlook::gui
