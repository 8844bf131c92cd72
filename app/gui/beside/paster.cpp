#include "app/gui/beside/paster.h"

#include "app/gui/beside/followed_game.h"
#include "app/gui/beside/set_aside.h"
#include "app/gui/common/job.h"
#include "app/gui/common/view.h"
#include "app/gui/hero/current_hero.h"
#include "model/paste/paste.h"
#include "model/reading/hero/saved_hero.h"
#include "model/reading/screen/html_text.h"
#include "model/reading/screen/menu_lines.h"
#include "model/sokoban/attempt.h"
#include "model/text/errors.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QCompleter>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>

namespace farlook::gui {

namespace {

struct Reading {
    std::optional<Paste> paste;
    bool shows_sokoban = false;
};

/// The line of text that the widget is or holds, if it is in a view.
QLineEdit* field_of(QWidget* widget) {
    const QWidget* view = widget;
    while (view != nullptr && qobject_cast<const View*>(view) == nullptr) {
        view = view->parentWidget();
    }
    if (view == nullptr) {
        return nullptr;
    }
    auto* line = qobject_cast<QLineEdit*>(widget);
    return line != nullptr ? line : widget->findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly);
}

/// An item's line is what many fields ask for, and a message may complete what she has begun to type.
bool belongs_in_field(const Paste* paste, const QString& text, const QLineEdit& field) {
    if (paste == nullptr || !paste->surely_the_games) {
        return true;
    }
    return !text.contains('\n') && (paste->kind == Paste::Kind::Message
                                        ? field.text().endsWith(' ')
                                        : paste->kind != Paste::Kind::Price && starts_with_slot(text.toStdString()));
}

} // namespace

Paster& Paster::of(Session& session) {
    auto* found = session.findChild<Paster*>();
    return found != nullptr ? *found : *new Paster(session);
}

Paster::Paster(Session& session) : QObject(&session), session_(session), job_(new Job(this)) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* now) {
        if (const QLineEdit* field = field_of(now)) {
            now->installEventFilter(this);
            // An open list of completions gets the keys in the field's place.
            if (const QCompleter* completer = field->completer()) {
                completer->popup()->installEventFilter(this);
            }
        }
    });
    connect(QGuiApplication::clipboard(), &QClipboard::dataChanged, this, [this] {
        if (follows_clipboard() && !QGuiApplication::clipboard()->ownsClipboard()) {
            read(QGuiApplication::clipboard()->text(),
                 [](const Paste* paste) { return paste != nullptr && paste->surely_the_games; });
        }
    });
}

bool Paster::follows_clipboard() const {
    return session_.preferences().value("follow-clipboard").toBool();
}

void Paster::set_follows_clipboard(bool follows) {
    session_.preferences()["follow-clipboard"] = follows;
}

void Paster::paste_clipboard() {
    read(QGuiApplication::clipboard()->text(), [this](const Paste* paste) {
        if (paste == nullptr) {
            session_.say(tr("The clipboard holds no message, price, item or screen of %1 that Farlook knows.")
                             .arg(qt(session_.game().name())));
        }
        return paste != nullptr;
    });
}

bool Paster::eventFilter(QObject* watched, QEvent* event) {
    if ((event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) ||
        !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste)) {
        return false;
    }
    auto* widget = qobject_cast<QWidget*>(watched);
    const bool is_list = widget->windowType() == Qt::Popup;
    if (event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(is_list || event->isAccepted());
        return is_list;
    }
    if (is_list) {
        widget->hide();
        widget = widget->focusProxy();
    }
    const QString text = QGuiApplication::clipboard()->text();
    read(text, [field = QPointer(field_of(widget)), text](const Paste* paste) {
        const bool stays = field && belongs_in_field(paste, text.trimmed(), *field);
        if (stays) {
            field->insert(text);
        }
        return !stays;
    });
    return true;
}

void Paster::watch(QLineEdit* search_box) {
    connect(search_box, &QLineEdit::textEdited, this, [this, box = QPointer(search_box)](const QString& shown) {
        constexpr int shortest_paste = 8;
        if (shown.size() < shortest_paste) {
            return;
        }
        // The box has lost the text's lines, and perhaps its end.
        for (const QClipboard::Mode mode : {QClipboard::Clipboard, QClipboard::Selection}) {
            const QString copied = QGuiApplication::clipboard()->text(mode);
            if (copied.left(shown.size()).simplified() == shown.simplified() &&
                (copied.size() == shown.size() || shown.size() == box->maxLength())) {
                read(copied, [box, one_line = !copied.trimmed().contains('\n')](const Paste* paste) {
                    const bool wanted = box && paste != nullptr && paste->surely_the_games &&
                                        (!one_line || paste->kind != Paste::Kind::Message);
                    if (wanted) {
                        box->clear();
                    }
                    return wanted;
                });
                return;
            }
        }
    });
}

void Paster::read(const QString& text, const std::function<bool(const Paste*)>& wanted) {
    const auto hero = session_.hero() ? std::make_shared<const Hero>(*session_.hero()) : nullptr;
    job_->start(
        [knowledge = &session_.knowledge(), game = &session_.game(), bytes = text.toStdString(),
         hero](Job::Flag) -> Reading {
            try {
                std::optional<Paste> paste = read_paste(*knowledge, *game, bytes, hero);
                if ((paste && paste->kind == Paste::Kind::Corpse) || !sokoban::shows_level(*game, bytes)) {
                    return {std::move(paste)};
                }
                paste = paste.value_or(Paste());
                paste->surely_the_games = true;
                return {std::move(paste), true};
            } catch (const BadInput&) {
                return {}; // Far more than a screen or a dumplog.
            }
        },
        [this, text, wanted](const Reading& reading) {
            const std::optional<Paste>& paste = reading.paste;
            if (!wanted(paste ? &*paste : nullptr) || !paste) {
                return;
            }
            if (paste->kind == Paste::Kind::Hero || paste->kind == Paste::Kind::Discoveries) {
                take_hero(*paste, text.toStdString());
            } else if (paste->hero && session_.hero() &&
                       paste->hero->notebook.size() > session_.hero()->notebook.size()) {
                FollowedGame::of(session_).set_notebook(paste->hero->notebook);
                session_.say(tr("Noted in your notebook."));
            }
            session_.open(reading.shows_sokoban
                              ? Place{{"view", "sokoban-solver"}, {"draft", text}, {"just-pasted", true}}
                          : paste->kind == Paste::Kind::Hero ? Place{{"view", "hero"}}
                                                             : Place{{"view", "paste"}, {"text", text}});
        });
}

/// Later screens overrule earlier ones, so the text goes after what was pasted before.
void Paster::take_hero(const Paste& paste, const std::string& text) {
    constexpr std::size_t longest_history = 100'000;
    CurrentHero& current = CurrentHero::of(session_);
    const std::string before = current.source().pasted;
    if (FollowedGame& followed = FollowedGame::of(session_); !followed.source().isEmpty() && !paste.is_another_hero) {
        followed.amend(*paste.hero);
    } else if (paste.is_another_hero || !current.why_unread().isEmpty()) {
        try {
            set_aside(session_, current.source(), current.reading().edited.name);
            current.set_source({.pasted = text});
        } catch (const BadInput& error) {
            session_.warn(error);
        }
    } else if (is_saved_hero(before) || is_html_page(before) || before.size() > longest_history ||
               current.source().edits.contains("notebook")) {
        current.paste(saved_hero(*paste.hero));
    } else {
        current.paste(before.empty() ? text : before + "\n\n" + text);
    }
}

} // namespace farlook::gui
