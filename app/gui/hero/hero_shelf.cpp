#include "app/gui/hero/hero_shelf.h"

#include "app/gui/common/confirm.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/widgets.h"
#include "model/text/errors.h"

#include <QComboBox>
#include <QFile>
#include <QLineEdit>
#include <QPushButton>

namespace farlook::gui {

HeroShelf::HeroShelf(Session& session, CurrentHero& hero, QWidget* extra)
    : session_(session), hero_(hero), names_(new QComboBox), remove_(new QPushButton(QObject::tr("Remove"))) {
    names_->setObjectName("hero-names");
    names_->setAccessibleName(QObject::tr("Saved heroes"));
    names_->setEditable(true);
    names_->setCompleter(nullptr);
    names_->setInsertPolicy(QComboBox::NoInsert);
    names_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    names_->setMinimumContentsLength(14);
    names_->lineEdit()->setPlaceholderText(QObject::tr("Name"));
    auto* save = new QPushButton(QObject::tr("Save"));
    save->setObjectName("save-hero");
    set_role(save, "primary");
    auto* fresh = new QPushButton(QObject::tr("New hero"));
    fresh->setObjectName("new-hero");
    setLayout(make_flow({names_, save, remove_, fresh, extra}));
    connect(names_, &QComboBox::textActivated, this, [this](const QString& name) { load(name.toStdString()); });
    connect(names_, &QComboBox::editTextChanged, this,
            [this](const QString& name) { remove_->setEnabled(names_->findText(name) >= 0); });
    connect(save, &QPushButton::clicked, this, &HeroShelf::save);
    connect(remove_, &QPushButton::clicked, this, &HeroShelf::remove);
    connect(fresh, &QPushButton::clicked, this, [this] {
        if (may_leave_current()) {
            hero_.set_source({});
            list();
        }
    });
    // The window cannot show a warning until it has been built.
    QMetaObject::invokeMethod(this, &HeroShelf::list, Qt::QueuedConnection);
}

bool HeroShelf::with_store(const std::function<void(const HeroStore&)>& work) {
    try {
        work(HeroStore(QFile::encodeName(session_.folder() + "/heroes.db").toStdString()));
        return true;
    } catch (const BadInput& error) {
        session_.warn(error);
        return false;
    }
}

bool HeroShelf::may_replace(const StoredHero& saved, const StoredHero& hero) {
    const QString name = qt(saved.name);
    if (saved == hero) {
        return true;
    }
    if (saved.name != hero_.source().name) {
        return confirm(this, QObject::tr("Replace the saved hero %1?").arg(name));
    }
    if (saved.game != hero.game) {
        return confirm(this, QObject::tr("%1 was saved for the game %2. Save this hero for %3 instead?")
                                 .arg(name, qt(saved.game), qt(hero.game)));
    }
    return hero_.began_as(saved) ||
           confirm(this, QObject::tr("%1 was changed in another window. Replace those changes with yours?").arg(name));
}

bool HeroShelf::may_leave_current() {
    const StoredHero& current = hero_.source();
    StoredHero saved;
    with_store([&](const HeroStore& store) { saved = store.load(current.name).value_or(saved); });
    return (saved.pasted == current.pasted && saved.edits == current.edits) ||
           confirm(this, QObject::tr("The present hero has changes that are not saved. Discard them?"));
}

void HeroShelf::list() {
    names_->clear();
    with_store([&](const HeroStore& store) {
        for (const std::string& name : store.names()) {
            names_->addItem(qt(name));
        }
    });
    names_->setCurrentIndex(names_->findText(qt(hero_.source().name)));
    remove_->setEnabled(names_->currentIndex() >= 0);
}

void HeroShelf::load(const std::string& name) {
    std::optional<StoredHero> saved;
    with_store([&](const HeroStore& store) { saved = store.load(name); });
    if (saved && may_leave_current()) {
        if (const Game* game = session_.knowledge().find_game(saved->game)) {
            session_.set_game(*game);
        }
        hero_.set_source(std::move(*saved));
    }
    list();
}

void HeroShelf::save() {
    StoredHero hero = hero_.source();
    QString name = names_->currentText().trimmed();
    if (name.isEmpty()) {
        name = hero_.reading().edited.name.empty() ? QObject::tr("My hero") : qt(hero_.reading().edited.name);
    }
    hero.name = name.toStdString();
    bool saved = false;
    with_store([&](const HeroStore& store) {
        // Another window may save while the question is on the screen.
        while (!saved) {
            const std::optional<StoredHero> earlier = store.load(hero.name);
            if (earlier && !may_replace(*earlier, hero)) {
                return;
            }
            saved = store.save(hero, earlier);
        }
    });
    if (saved) {
        hero_.set_source(std::move(hero));
        session_.say(QObject::tr("Saved: %1").arg(name));
        list();
    }
}

void HeroShelf::remove() {
    const QString name = names_->currentText();
    if (confirm(this, QObject::tr("Remove the saved hero %1?").arg(name))) {
        with_store([&](const HeroStore& store) { store.remove(name.toStdString()); });
        list();
    }
}

} // namespace farlook::gui
