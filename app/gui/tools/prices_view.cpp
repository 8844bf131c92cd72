#include "app/gui/tools/prices_view.h"

#include "app/gui/beside/followed_game.h"
#include "app/gui/common/document_view.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/widgets.h"
#include "model/game/word_title.h"
#include "model/notebook/noted_prices.h"
#include "model/paste/pasted_prices.h"
#include "model/prices/kinds.h"
#include "model/prices/price_documents.h"
#include "model/question/pasted_sheet.h"
#include "model/reading/hero/hero_lists.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace farlook::gui {
namespace {

/// Blames a field for whatever reading it throws.
void read_price_field(const Place& form, const char* key, const std::function<void(const std::string&)>& read) {
    try {
        if (const std::string text = form[key].toString().trimmed().toStdString(); !text.empty()) {
            read(text);
        }
    } catch (const BadInput& error) {
        throw BadInput(error.phrase(), key);
    }
}

prices::PriceQuestion question_in_form(const Game& game, const Place& form) {
    const prices::Quote usual{.count = form["count"].toInt(),
                              .customer = {form["charisma"].toInt(), form["tourist"].toBool(), form["angry"].toBool()}};
    prices::PriceQuestion question{&game};
    read_price_field(form, "class",
                     [&](const std::string& text) { question.item_class = prices::parse_item_class(text); });
    read_price_field(form, "item", [&](const std::string& text) { question.seen = read_item_line(game, text); });
    for (const char* trade : {"buy", "sell"}) {
        read_price_field(form, trade, [&](const std::string& text) {
            for (const std::string& quote : split(text, ';')) {
                question.quotes.push_back(prices::parse_quote(trade + (' ' + quote), usual));
            }
        });
    }
    if (form["buy"].toString().trimmed().isEmpty() && question.seen && question.seen->price) {
        question.quotes.push_back({.amount = *question.seen->price, .customer = usual.customer});
    }
    const ItemClass item_class =
        question.seen ? ItemClass(question.seen->candidates.front()->item_class) : question.item_class;
    read_price_field(form, "known", [&](const std::string& text) {
        question.known = prices::parse_known_kinds(game, item_class, text);
    });
    return question;
}

doc::Document price_answer(const Game& game, const Place& form, const std::optional<Hero>& hero) {
    prices::PriceQuestion question = question_in_form(game, form);
    if (question.quotes.empty()) {
        return prices::price_tables_document(
            game, question.seen ? ItemClass(question.seen->candidates.front()->item_class) : question.item_class,
            {form["charisma"].toInt(), form["tourist"].toBool(), form["angry"].toBool()});
    }
    if (hero && hero->game == game.id() && question.seen) {
        narrow_by_discoveries(*hero, *question.seen);
    }
    return prices::identification_document(question, prices::identify(question));
}

void keep_in_notebook(Session& session, const Place& form) {
    try {
        Hero hero = session.hero().value_or(Hero{.game = session.game().id()});
        if (note_quotes(hero, question_in_form(session.game(), form))) {
            FollowedGame::of(session).set_notebook(hero.notebook);
            session.say(QObject::tr("Noted in your notebook."));
        } else {
            session.say(QObject::tr("Give an appearance, and a price that fits it."));
        }
    } catch (const BadInput& error) {
        session.say(session.text(error.phrase()));
    }
}

} // namespace

PricesView::PricesView(Session& session, const Place& place, QWidget* parent)
    : View(session, parent),
      job_(new Job(this)),
      class_(new QComboBox),
      charisma_(new QSpinBox),
      count_(new QSpinBox),
      tourist_(new QCheckBox(QObject::tr("Tourist surcharge"))),
      angry_(new QCheckBox(QObject::tr("Angry shopkeeper"))),
      text_(new DocumentView(session, DocumentView::Look::Pane)) {
    class_->setObjectName("class");
    class_->addItem(QObject::tr("any"), "");
    for (const ItemClass item_class : prices::priced_classes()) {
        class_->addItem(session.text(word_title(spelling(item_class))), qt(spelling(item_class)));
    }
    class_->setMaxVisibleItems(20);
    choose(class_, place["class"].toString("scroll"));
    charisma_->setObjectName("charisma");
    charisma_->setRange(3, 25);
    charisma_->setValue(Customer().charisma);
    count_->setRange(1, prices::largest_stack);
    count_->setValue(place["count"].toInt(1));
    tourist_->setToolTip(QObject::tr("You are a Tourist below level 15, or wear a dunce cap or an uncovered shirt."));
    follow_hero();
    charisma_->setValue(place["charisma"].toInt(charisma_->value()));
    tourist_->setChecked(place["tourist"].toBool(tourist_->isChecked()));
    angry_->setChecked(place["angry"].toBool());

    QBoxLayout* column = make_view_layout(this, title());
    QFrame* card = make_card();
    column->addWidget(card);
    auto* form = new QVBoxLayout(card);
    form->setContentsMargins(12, 8, 12, 8);
    form->setSpacing(6);
    form->addLayout(make_flow({make_line(place, "buy", QObject::tr("Asking price"), {}),
                               make_line(place, "sell", QObject::tr("Offers, if selling"), "50; 38 shop=2"),
                               labelled(QObject::tr("Class"), class_), labelled(QObject::tr("Charisma"), charisma_),
                               labelled(QObject::tr("Stack of"), count_)}));
    // So that the first row is one row at half a screen.
    lines_.at("buy")->parentWidget()->setMaximumWidth(fontMetrics().horizontalAdvance(QObject::tr("Asking price")) +
                                                      12);
    lines_.at("sell")->parentWidget()->setMaximumWidth(
        fontMetrics().horizontalAdvance(QObject::tr("Offers, if selling")) + 48);
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    form->addLayout(row);
    row->addWidget(make_line(place, "item", QObject::tr("Appearance or inventory line"), "ruby potion"), 1);
    row->addWidget(make_line(place, "known", QObject::tr("Already identified"), "identify, light"), 1);
    auto* remember = new QPushButton(QObject::tr("Note it in my notebook"));
    remember->setObjectName("note-price");
    connect(remember, &QPushButton::clicked, this, [this, &session] { keep_in_notebook(session, state()); });
    form->addLayout(make_flow({tourist_, angry_, remember}));
    column->addWidget(make_error_label(session, job_));
    column->addWidget(text_, 1);
    setFocusProxy(lines_.at("buy"));
    fade_while_busy(job_, text_);
    connect(job_, &Job::failed, this, [this](const JobError& error) {
        text_->set_document({});
        if (const auto line = lines_.find(error.field); line != lines_.end()) {
            set_role(line->second, "invalid");
        }
    });
    connect(class_, &QComboBox::currentIndexChanged, this, &PricesView::identify);
    for (const QSpinBox* box : {charisma_, count_}) {
        connect(box, &QSpinBox::valueChanged, this, &PricesView::identify);
    }
    for (const QCheckBox* box : {tourist_, angry_}) {
        connect(box, &QCheckBox::toggled, this, &PricesView::identify);
    }
    connect(&session, &Session::game_changed, this, &PricesView::identify);
    connect(&session, &Session::hero_changed, this, &PricesView::follow_hero);
    connect(&session, &Session::hero_changed, this, &PricesView::identify);
    identify();
}

QWidget* PricesView::make_line(const Place& place, const char* key, const QString& label, const QString& example) {
    auto* line = new QLineEdit(place[key].toString());
    line->setObjectName(key);
    line->setPlaceholderText(example.isEmpty() ? example : QObject::tr("e.g. %1").arg(example));
    lines_[key] = line;
    connect(line, &QLineEdit::textChanged, this, &PricesView::identify);
    return labelled(label, line);
}

void PricesView::follow_hero() {
    const std::optional<Hero>& hero = session().hero();
    if (!hero) {
        return;
    }
    charisma_->setValue(hero->charisma.value_or(charisma_->value()));
    tourist_->setChecked(customer_of(character_of(session().game(), *hero)).easy_mark);
}

doc::Document PricesView::document() const {
    return job_->busy() ? doc::Document() : text_->shown();
}

Place PricesView::state() const {
    Place state{
        {"view", "prices"},         {"class", class_->currentData().toString()}, {"charisma", charisma_->value()},
        {"count", count_->value()}, {"tourist", tourist_->isChecked()},          {"angry", angry_->isChecked()}};
    for (const auto& [key, line] : lines_) {
        state[key] = line->text();
    }
    return state;
}

void PricesView::identify() {
    for (const auto& [key, line] : lines_) {
        if (line->property("role") == "invalid") {
            set_role(line, "");
        }
    }
    // An appearance settles the class.
    Place form = state();
    class_->setEnabled(form.value("item").toString().trimmed().isEmpty());
    if (!class_->isEnabled()) {
        form.remove("class");
    }
    job_->start([game = &session().game(), form,
                 hero = session().hero()](Job::Flag) { return price_answer(*game, form, hero); },
                [this](doc::Document answer) { text_->set_document(std::move(answer)); });
}

} // namespace farlook::gui
