#include "app/gui/hero/hero_form.h"

#include "app/gui/common/widgets.h"
#include "model/game/word_title.h"
#include "model/reading/hero/hero_fields.h"

#include <QCompleter>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QStandardItemModel>

namespace farlook::gui {
namespace {

/// Offers "hungrig (hungry)", which either word finds, and enters "hungry".
class KeyCompleter : public QCompleter {
public:
    KeyCompleter(const Session& session, const std::vector<std::string>& keys, QObject* parent) : QCompleter(parent) {
        auto* offers = new QStandardItemModel(this);
        for (const std::string& key : keys) {
            const QString title = session.text(word_title(key));
            auto* offer = new QStandardItem(title == qt(key) ? title : title + " (" + qt(key) + ')');
            offer->setData(qt(key), Qt::UserRole);
            offers->appendRow(offer);
        }
        setModel(offers);
    }

    QString pathFromIndex(const QModelIndex& index) const override { return index.data(Qt::UserRole).toString(); }
};

} // namespace

HeroForm::HeroForm(Session& session, CurrentHero& hero) : session_(session), hero_(hero) {
    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    form->setContentsMargins(0, 10, 6, 0);
    form->addRow(make_label(QObject::tr("Type to fill in or correct what was read."), "muted"));
    for (const HeroField& field : hero_fields()) {
        const std::string key(field.key);
        const Line line{new QLineEdit, make_label({}, "error")};
        line.box->setObjectName("hero-" + qt(key));
        line.box->setAccessibleName(session.text(field.title));
        line.error->setObjectName("error-" + qt(key));
        auto* both = new QVBoxLayout;
        both->setSpacing(2);
        both->addWidget(line.box);
        both->addWidget(line.error);
        QLabel* title = make_label(session.text(field.title));
        title->setBuddy(line.box);
        // A long title wraps, or it would take the room of every field.
        title->setFixedWidth(fontMetrics().height() * 9);
        form->addRow(title, both);
        connect(line.box, &QLineEdit::textEdited, this,
                [this, key](const QString& text) { hero_.edit(key, text.toStdString()); });
        lines_[key] = line;
    }
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    connect(&session, &Session::hero_changed, this, &HeroForm::refresh);
    connect(&session, &Session::game_changed, this, &HeroForm::offer_choices);
    offer_choices();
    refresh();
}

void HeroForm::offer_choices() {
    for (const HeroField& field : hero_fields()) {
        const std::vector<std::string> choices = field.choices(session_.game());
        if (QLineEdit* box = lines_.at(std::string(field.key)).box; !choices.empty()) {
            auto* completer = new KeyCompleter(session_, choices, box);
            completer->setCaseSensitivity(Qt::CaseInsensitive);
            completer->setFilterMode(Qt::MatchContains);
            box->setCompleter(completer);
            connect(completer, qOverload<const QString&>(&QCompleter::activated), box, &QLineEdit::textEdited);
        }
    }
}

void HeroForm::refresh() {
    const CurrentHero::Reading& reading = hero_.reading();
    for (const auto& [key, line] : lines_) {
        const std::string read = hero_field(key).text(reading.as_pasted);
        line.box->setPlaceholderText(read.empty() ? QObject::tr("unknown") : qt(read));
        const auto edit = hero_.source().edits.find(key);
        if (const QString text = edit == hero_.source().edits.end() ? QString() : qt(edit->second);
            text != line.box->text()) {
            line.box->setText(text);
        }
        const auto refusal = reading.refused_edits.find(key);
        const bool refused = refusal != reading.refused_edits.end();
        if (refused == line.error->isHidden()) {
            set_role(line.box, refused ? "invalid" : "");
        }
        line.error->setText(refused ? "⚠ " + refusal->second : QString());
        line.error->setVisible(refused);
    }
}

} // namespace farlook::gui
