#include "app/gui/notebook/hero_strip.h"

#include "app/gui/beside/followed_game.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/widgets.h"
#include "app/gui/hero/current_hero.h"
#include "model/question/pasted_sheet.h"
#include "model/reading/hero/hero_fields.h"
#include "model/text/errors.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QVBoxLayout>
#include <QWidgetAction>

namespace farlook::gui {
namespace {

QString strip_link(const QString& target, const QString& words, const QColor& color) {
    return QString("<a href=\"%1\" style=\"color:%2\">%3</a>").arg(target, color.name(), words.toHtmlEscaped());
}

/// The values that are one click away.
std::vector<std::pair<QString, std::string>> usual_values(const std::string& key, const Hero& hero) {
    if (key == "last-prayer") {
        std::vector<std::pair<QString, std::string>> values{{QObject::tr("I have never prayed"), "never"}};
        if (hero.turn) {
            values.emplace_back(QObject::tr("Just now"), std::to_string(*hero.turn));
        }
        return values;
    }
    if (key == "god-anger") {
        return {{QObject::tr("My god is not angry"), "0"}, {QObject::tr("My god is angry"), "1 or more"}};
    }
    if (key == "luck") {
        return {{QObject::tr("Luck 0"), "0"}};
    }
    if (key == "alignment-record") {
        return {{QObject::tr("Piously aligned"), "20"}};
    }
    return {};
}

} // namespace

HeroStrip::HeroStrip(Session& session) : session_(session), job_(new Job(this)), text_(make_label({})) {
    text_->setObjectName("hero-strip");
    text_->setTextFormat(Qt::RichText);
    text_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    text_->setContentsMargins(14, 5, 14, 5);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(text_);
    column->addWidget(make_rule());
    connect(text_, &QLabel::linkActivated, this, &HeroStrip::follow_link);
    connect(job_, &Job::failed, this, [this] {
        outlook_ = {};
        render();
    });
    connect(&session, &Session::hero_changed, this, &HeroStrip::follow_hero);
    connect(&session, &Session::theme_changed, this, &HeroStrip::render);
    connect(&FollowedGame::of(session), &FollowedGame::source_changed, this, &HeroStrip::render);
    hide();
    if (session.hero()) {
        QMetaObject::invokeMethod(this, &HeroStrip::follow_hero, Qt::QueuedConnection);
    }
}

void HeroStrip::follow_hero() {
    const std::optional<Hero>& hero = session_.hero();
    setVisible(hero.has_value());
    if (!hero) {
        job_->cancel();
        return;
    }
    // Her troubles are shown at once. The odds follow, and until then the last ones stay if they are for the same.
    try {
        if (const auto troubles = troubles_of(character_of(session_.game(), *hero)); troubles != outlook_.troubles) {
            outlook_ = {troubles};
        }
    } catch (const BadInput&) {
        outlook_ = {};
    }
    render();
    job_->start([game = &session_.game(), her = std::make_shared<const Hero>(*hero)](
                    Job::Flag cancelled) { return trouble::prayer_outlook(*game, her, cancelled); },
                [this](trouble::PrayerOutlook outlook) {
                    outlook_ = std::move(outlook);
                    render();
                });
}

void HeroStrip::render() {
    const std::optional<Hero>& hero = session_.hero();
    if (!hero) {
        return;
    }
    const Theme& theme = session_.theme();
    QStringList parts;
    if (hero->turn) {
        parts << QObject::tr("Turn %1").arg(*hero->turn);
    }
    if (hero->hit_points && hero->maximum_hit_points) {
        parts << "<b>" + QObject::tr("HP %1/%2").arg(*hero->hit_points).arg(*hero->maximum_hit_points) + "</b>";
    }
    std::vector<Phrase> troubles;
    if (hero->conditions && std::ranges::count(*hero->conditions, "grabbed") > 0) {
        troubles.push_back(farlook::tr("an eel's grip"));
    }
    std::ranges::transform(outlook_.troubles, std::back_inserter(troubles), trouble_name);
    if (!troubles.empty()) {
        parts << "<b>" + strip_link("trouble", session_.text(Phrase::list(troubles)) + " (F2)", theme.fatal) + "</b>";
    }
    if (const Phrase prayer = trouble::prayer_sentence(outlook_); !prayer.empty()) {
        parts << session_.text(prayer).toHtmlEscaped();
    }
    QStringList unknowns;
    for (const Supposition& unknown : outlook_.unknowns) {
        unknowns << strip_link("set:" + qt(unknown.key), session_.text(unknown.text), theme.accent);
    }
    if (!unknowns.isEmpty()) {
        parts << (outlook_.chance ? QObject::tr("Supposing %1") : QObject::tr("Set %1")).arg(unknowns.join(", "));
    }
    if (const Game* doubted = FollowedGame::of(session_).doubted_game()) {
        parts << "<b>" + strip_link("game", QObject::tr("Are you playing %1?").arg(qt(doubted->name())), theme.fatal) +
                     "</b>";
    }
    parts << strip_link("notebook", QObject::tr("Notebook"), theme.accent);
    text_->setText(parts.join(" &nbsp;·&nbsp; "));
}

void HeroStrip::follow_link(const QString& link) {
    if (link.startsWith("set:")) {
        ask_for(link.section(':', 1).toStdString());
    } else if (link == "game") {
        ask_for_game();
    } else {
        session_.open(Place{{"view", link}});
    }
}

void HeroStrip::ask_for_game() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(QObject::tr("Choose, or press v in the game (V in 5.0.0)"))->setEnabled(false);
    for (const Game* game : session_.knowledge().games()) {
        QAction* choice = menu->addAction(qt(game->name()));
        choice->setObjectName("playing-" + qt(game->id()));
        connect(choice, &QAction::triggered, this, [this, game] { FollowedGame::of(session_).correct_game(*game); });
    }
    drop_down(menu);
}

void HeroStrip::drop_down(QMenu* menu) {
    const QPoint pointer = mapFromGlobal(QCursor::pos());
    menu->popup(mapToGlobal(QPoint(rect().contains(pointer) ? pointer.x() : 0, height())));
}

void HeroStrip::ask_for(const std::string& key) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto set = [this, key](const std::string& value) {
        try {
            Hero tried = session_.hero().value_or(Hero{});
            hero_field(key).set(tried, session_.game(), value);
            CurrentHero::of(session_).edit(key, value);
        } catch (const BadInput& error) {
            session_.warn(error);
        }
    };
    for (const auto& [title, value] : usual_values(key, session_.hero().value_or(Hero{}))) {
        connect(menu->addAction(title), &QAction::triggered, this, [set, chosen = value] { set(chosen); });
    }
    auto* box = new QLineEdit;
    box->setObjectName("strip-value");
    connect(box, &QLineEdit::returnPressed, this, [set, box, menu] {
        set(box->text().toStdString());
        menu->close();
    });
    auto* field = new QWidgetAction(menu);
    field->setDefaultWidget(labelled(session_.text(hero_field(key).title), box));
    field->defaultWidget()->setContentsMargins(10, 6, 10, 6);
    menu->addAction(field);
    drop_down(menu);
    box->setFocus();
}

} // namespace farlook::gui
