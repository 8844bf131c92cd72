#include "app/gui/browse/hit_list.h"

#include "model/pages/messages.h"
#include "model/pages/searching/asked_price.h"
#include "model/rules/catalogue.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace farlook::gui {
namespace {

QString kind_title(const std::string& kind) {
    const std::map<std::string, QString> titles{
        {"item", QObject::tr("Item")},         {"monster", QObject::tr("Monster")},
        {"artifact", QObject::tr("Artifact")}, {"appearance", QObject::tr("Appearance")},
        {"table", QObject::tr("Table")},       {"question", QObject::tr("Question")},
        {"message", QObject::tr("Message")},   {"price", QObject::tr("Tool")}};
    const auto found = titles.find(kind);
    return found == titles.end() ? QObject::tr("Article") : found->second;
}

/// A pasted message that is not known must not open another that merely has its words.
std::optional<Hit> unsure_message_hit(const Knowledge& knowledge, const Game& game, const Language& language,
                                      const QString& text, bool is_alone) {
    const std::string pasted = text.toStdString();
    const bool is_message = pages::reads_as_message(pasted);
    const bool is_partial = (is_message || is_alone) && pages::any_known(pages::read_messages(knowledge, game, pasted));
    if (!is_message && !is_partial) {
        return std::nullopt;
    }
    const Phrase detail = is_partial ? tr("Partial match") : tr("This message is not known in %1.").arg(game.name());
    return Hit{{text, qt(detail.in(language)), Icon::Message}, kind_title("message"), {}, doc::Link{pasted}};
}

class HitDelegate : public QStyledItemDelegate {
public:
    HitDelegate(const Session& session, HitList* list) : QStyledItemDelegate(list), session_(session), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {100, 2 * option.fontMetrics.height() + 16};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = session_.theme();
        const Hit& hit = list_->at(index.row());
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(selected ? theme.accent : theme.hover);
            painter->setBrush(selected ? theme.selection : theme.hover);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6);
        }
        const QRectF picture(option.rect.left() + 9, option.rect.center().y() - 9, 20, 20);
        if (hit.glyph) {
            draw_glyph(*painter, *hit.glyph, picture);
        } else {
            draw_icon(*painter, hit.destination.icon, picture, theme.accent);
        }
        QRect line = option.rect.adjusted(39, 7, -8, 0);
        const auto write = [&](const QString& text, const QColor& color) {
            painter->setPen(color);
            painter->drawText(line, Qt::TextSingleLine,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, option.fontMetrics.height() + 2);
        };
        write(hit.destination.title, theme.text);
        QFont small = option.font;
        small.setPointSizeF(small.pointSizeF() * 0.9);
        painter->setFont(small);
        write(hit.destination.detail.isEmpty() ? hit.kind : hit.kind + " · " + hit.destination.detail, theme.muted);
        painter->restore();
    }

private:
    const Session& session_;
    const HitList* list_;
};

} // namespace

std::vector<Hit> find_hits(const Knowledge& knowledge, const SearchedGame& searched, const Language& language,
                           const std::vector<Destination>& tools, const QString& text) {
    const Game& game = *searched.index.game;
    const pages::FactSheets& sheets = searched.sheets;
    std::vector<Hit> hits;
    std::map<std::string, QString> kinds;
    std::size_t exact = 0;
    const std::vector<pages::SearchHit> results =
        pages::search(knowledge, std::span(&searched.index, 1), text.toStdString());
    hits.reserve(results.size() + tools.size());
    for (const pages::SearchHit& found : results) {
        auto [kind, is_new] = kinds.try_emplace(found.kind);
        if (is_new) {
            kind->second = kind_title(found.kind);
        }
        Hit hit{{qt(found.name), qt(found.snippet.in(language)), Icon::Page}, kind->second, {}, found.link()};
        if (const Scenario* scenario = found.kind == "question" ? find_scenario(found.name) : nullptr) {
            hit.destination = {qt(scenario->question.in(language)),
                               qt(found.given.empty() ? found.name : found.given.front().second), Icon::Question};
        } else if (const auto asked = found.kind == "price" ? pages::read_asked_price(found.name) : std::nullopt) {
            hit.link.reset();
            hit.destination.place = {
                {"view", "prices"},
                {"class", asked->item_class == ItemClass::None ? QString("") : qt(spelling(asked->item_class))},
                {asked->trade == Trade::Sell ? "sell" : "buy", QString::number(asked->amount)}};
        } else if (const Species* species = found.kind == "monster" ? game.find_monster(found.name) : nullptr) {
            hit.glyph = sheets.glyph(*species);
        } else if (const ItemKind* item = found.kind == "item" ? game.find_item(found.name) : nullptr) {
            hit.glyph = sheets.glyph(*item);
        } else if (const Artifact* artifact = found.kind == "artifact" ? game.find_artifact(found.name) : nullptr) {
            hit.glyph = sheets.glyph(*artifact);
        } else if (found.kind == "message" || found.kind == "table") {
            hit.destination.icon = found.kind == "table" ? Icon::Table : Icon::Message;
        }
        exact += found.match <= pages::SearchHit::Match::Alias && exact == hits.size() ? 1 : 0;
        hits.push_back(std::move(hit));
    }
    if (const std::optional<Hit> unsure =
            exact == 0 ? unsure_message_hit(knowledge, game, language, text, hits.empty()) : std::nullopt) {
        hits.insert(hits.begin(), *unsure);
    }
    for (const Destination& tool : tools) {
        if (text.size() >= 3 && (' ' + tool.title).contains(' ' + text, Qt::CaseInsensitive)) {
            hits.insert(hits.begin() + static_cast<std::ptrdiff_t>(exact++), {tool, QObject::tr("Tool")});
        }
    }
    return hits;
}

void HitList::set_hits(std::vector<Hit> hits) {
    beginResetModel();
    hits_ = std::move(hits);
    endResetModel();
}

int HitList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(hits_.size());
}

QVariant HitList::data(const QModelIndex& index, int role) const {
    const Hit& hit = at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return hit.destination.title;
    case Qt::AccessibleDescriptionRole:
        return hit.kind;
    case Qt::ToolTipRole:
        return QString("<b>%1</b><br>%2")
            .arg(hit.destination.title.toHtmlEscaped(), hit.destination.detail.toHtmlEscaped());
    default:
        return {};
    }
}

QAbstractItemDelegate* make_hit_delegate(const Session& session, HitList* list) {
    return new HitDelegate(session, list);
}

} // namespace farlook::gui
