<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<extra-provenance>Model-translated: written by a language model, and not reviewed by a person.</extra-provenance>
<context>
    <name>Farlook</name>
    <message>
        <source>%1 (fatal)</source>
        <translation>%1 (tödlich)</translation>
    </message>
    <message>
        <source>%1 (mean)</source>
        <translation>%1 (Mittel)</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Sprachmodell übersetzt)</translation>
    </message>
    <message>
        <source>%1 (variants only)</source>
        <translation>%1 (nur Varianten)</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>%1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes are not saved.</source>
        <translation>%1 kann nicht geschrieben werden, daher werden Änderungen nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Farlook. It is left as it is, and changes are not saved.</source>
        <translation>%1 stammt von einem neueren Farlook. Die Datei bleibt, wie sie ist, und Änderungen werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 counts as day</source>
        <translation>%1 gilt als Tag</translation>
    </message>
    <message>
        <source>%1 counts as night</source>
        <translation>%1 gilt als Nacht</translation>
    </message>
    <message>
        <source>%1 has no charges.</source>
        <translation>%1 hat keine Ladungen.</translation>
    </message>
    <message>
        <source>%1 has no partner.</source>
        <translation>%1 hat kein Gegenstück.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 is a Friday the 13th</source>
        <translation>%1 ist ein Freitag, der 13.</translation>
    </message>
    <message>
        <source>%1 is damaged or unreadable. It is left as it is, and changes are not saved.</source>
        <translation>%1 ist beschädigt oder nicht lesbar. Die Datei bleibt, wie sie ist, und Änderungen werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 is in the midnight hour</source>
        <translation>%1 liegt in der Mitternachtsstunde</translation>
    </message>
    <message>
        <source>%1 is not in the midnight hour</source>
        <translation>%1 liegt nicht in der Mitternachtsstunde</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1, where it applies: mean %2, from %3 to %4</source>
        <translation>%1, sofern zutreffend: im Mittel %2, von %3 bis %4</translation>
    </message>
    <message>
        <source>%1, which you have now</source>
        <translation>%1, was du schon hast</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>%1-%2-%3</source>
        <translation>%3.%2.%1</translation>
    </message>
    <message>
        <source>%1. A game started now has base Luck %2.</source>
        <translation>%1. Ein jetzt begonnenes Spiel hat Basisglück %2.</translation>
    </message>
    <message>
        <source>%1: anything that no other case names</source>
        <translation>%1: alles, was kein anderer Fall nennt</translation>
    </message>
    <message>
        <source>%1: mean %2, from %3 to %4</source>
        <translation>%1: im Mittel %2, von %3 bis %4</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>(observed)</source>
        <translation>(beobachtet)</translation>
    </message>
    <message>
        <source>(read)</source>
        <translation>(gelesen)</translation>
    </message>
    <message>
        <source>+0 or less</source>
        <translation>+0 oder weniger</translation>
    </message>
    <message>
        <source>A NetHack spoiler reference that computes its answers.</source>
        <translation>Ein NetHack-Spoiler-Nachschlagewerk, das seine Antworten berechnet.</translation>
    </message>
    <message>
        <source>A base chance of %1 and a penalty of %2 give %3 in 100</source>
        <translation>Eine Grundchance von %1 und ein Malus von %2 ergeben %3 von 100</translation>
    </message>
    <message>
        <source>A black pudding, once for each sink</source>
        <translation>Ein black pudding, einmal je Spülbecken</translation>
    </message>
    <message>
        <source>A blessed scroll adds %1</source>
        <translation>Eine gesegnete Schriftrolle gibt %1 dazu</translation>
    </message>
    <message>
        <source>A blessed scroll adds 1</source>
        <translation>Eine gesegnete Schriftrolle gibt 1 dazu</translation>
    </message>
    <message>
        <source>A boulder that sinks in lava splashes you for 3d6 damage, or 1d6 with fire resistance.</source>
        <translation>Ein in Lava versinkender Felsbrocken bespritzt dich für 3d6 Schaden, mit Feuerresistenz 1d6.</translation>
    </message>
    <message>
        <source>A cancelled gremlin steals nothing</source>
        <translation>Ein annullierter Gremlin stiehlt nichts</translation>
    </message>
    <message>
        <source>A cancelled monster cannot take hold</source>
        <translation>Ein annulliertes Monster kann nicht zupacken</translation>
    </message>
    <message>
        <source>A cancelled one neither changes nor summons</source>
        <translation>Ein annulliertes verwandelt sich nicht und ruft keine Hilfe</translation>
    </message>
    <message>
        <source>A cancelled one only coughs</source>
        <translation>Eine annullierte hustet nur</translation>
    </message>
    <message>
        <source>A chest lies on the level</source>
        <translation>Auf der Ebene steht eine Truhe</translation>
    </message>
    <message>
        <source>A cockatrice&apos;s touch hits you: do you start turning to stone?</source>
        <translation>Die Berührung einer cockatrice trifft dich: Beginnst du zu versteinern?</translation>
    </message>
    <message>
        <source>A corpse cannot raise Luck above its own worth</source>
        <translation>Eine Leiche kann das Glück nicht über ihren eigenen Wert heben</translation>
    </message>
    <message>
        <source>A curse on %1 may keep you from putting it on.</source>
        <translation>Ein Fluch auf %1 kann dich daran hindern, es anzulegen.</translation>
    </message>
    <message>
        <source>A cursed scroll empties a wand that is not blessed</source>
        <translation>Eine verfluchte Schriftrolle leert einen nicht gesegneten Zauberstab</translation>
    </message>
    <message>
        <source>A cursed scroll goes on to work on the suit, judged by the scales&apos; enchantment</source>
        <translation>Eine verfluchte Schriftrolle wirkt danach auf die Rüstung, gemessen an der Verzauberung der Schuppen</translation>
    </message>
    <message>
        <source>A cursed scroll only angers monsters</source>
        <translation>Eine verfluchte Schriftrolle verärgert Monster nur</translation>
    </message>
    <message>
        <source>A cursed scroll takes away one point</source>
        <translation>Eine verfluchte Schriftrolle nimmt einen Punkt</translation>
    </message>
    <message>
        <source>A d5 reaches the number asked for</source>
        <translation>Ein d5 erreicht die gewünschte Zahl</translation>
    </message>
    <message>
        <source>A dingo does not bark</source>
        <translation>Ein Dingo bellt nicht</translation>
    </message>
    <message>
        <source>A dragon&apos;s body tears a shirt</source>
        <translation>Ein Drachenkörper zerreißt ein Hemd</translation>
    </message>
    <message>
        <source>A dragon&apos;s body tears the cloak</source>
        <translation>Ein Drachenkörper zerreißt den Umhang</translation>
    </message>
    <message>
        <source>A fireball does nothing until it bursts</source>
        <translation>Ein Feuerball bewirkt nichts, bis er explodiert</translation>
    </message>
    <message>
        <source>A form that holds others cannot be held</source>
        <translation>Eine Gestalt, die andere festhält, kann nicht festgehalten werden</translation>
    </message>
    <message>
        <source>A form without hands drops helmet, gloves, shield and boots</source>
        <translation>Eine Gestalt ohne Hände verliert Helm, Handschuhe, Schild und Stiefel</translation>
    </message>
    <message>
        <source>A genocided form cannot be taken</source>
        <translation>Eine ausgerottete Gestalt kann man nicht annehmen</translation>
    </message>
    <message>
        <source>A gift needs experience level 3 and Luck of 0 or more</source>
        <translation>Ein Geschenk erfordert Erfahrungsstufe 3 und Glück von mindestens 0</translation>
    </message>
    <message>
        <source>A golem becomes a stone golem instead</source>
        <translation>Ein Golem wird stattdessen zum stone golem</translation>
    </message>
    <message>
        <source>A graveyard is announced only on the first visit</source>
        <translation>Ein Friedhof wird nur beim ersten Besuch angekündigt</translation>
    </message>
    <message>
        <source>A gremlin steals only at night</source>
        <translation>Ein Gremlin stiehlt nur nachts</translation>
    </message>
    <message>
        <source>A gremlin&apos;s stealing claw hits you: is an intrinsic lost, and which?</source>
        <translation>Die stehlende Klaue eines Gremlins trifft dich: Geht ein Intrinsic verloren, und welches?</translation>
    </message>
    <message>
        <source>A heavy shield divides the base chance by %1</source>
        <translation>Ein schwerer Schild teilt die Grundchance durch %1</translation>
    </message>
    <message>
        <source>A large monster always leaves a corpse</source>
        <translation>Ein großes Monster hinterlässt immer eine Leiche</translation>
    </message>
    <message>
        <source>A large or ill-fitting form bursts armor</source>
        <translation>Eine große oder unpassende Gestalt sprengt die Rüstung</translation>
    </message>
    <message>
        <source>A lizard corpse cancels the new moon&apos;s effect</source>
        <translation>Eine lizard corpse hebt die Wirkung des Neumonds auf</translation>
    </message>
    <message>
        <source>A magic fountain needs your own Luck to be 0 or more; it is %1</source>
        <translation>Ein magischer Brunnen erfordert eigenes Glück von mindestens 0; es beträgt %1</translation>
    </message>
    <message>
        <source>A nurse restores all your hit points</source>
        <translation>Eine nurse stellt alle deine Trefferpunkte wieder her</translation>
    </message>
    <message>
        <source>A pet that is eating does not answer</source>
        <translation>Ein fressendes Haustier antwortet nicht</translation>
    </message>
    <message>
        <source>A potion does not shatter on water or air</source>
        <translation>Ein Trank zerbricht nicht auf Wasser oder Luft</translation>
    </message>
    <message>
        <source>A potion is uncursed, and holds no ghost or djinni.</source>
        <translation>Ein Trank ist nicht verflucht und enthält weder Geist noch Dschinn.</translation>
    </message>
    <message>
        <source>A potion wears off, perhaps in mid-crossing.</source>
        <translation>Ein Trank lässt nach, vielleicht mitten auf dem Weg.</translation>
    </message>
    <message>
        <source>A saved life always finds land.</source>
        <translation>Wessen Leben gerettet wird, der findet immer Land.</translation>
    </message>
    <message>
        <source>A scroll that is not identified has not been called anything either.</source>
        <translation>Eine nicht identifizierte Schriftrolle hast du auch nicht benannt.</translation>
    </message>
    <message>
        <source>A sleeping monster does not answer</source>
        <translation>Ein schlafendes Monster antwortet nicht</translation>
    </message>
    <message>
        <source>A small, whirling or bodiless form slips out of armor</source>
        <translation>Eine kleine, wirbelnde oder körperlose Gestalt schlüpft aus der Rüstung</translation>
    </message>
    <message>
        <source>A stack shares one fate.</source>
        <translation>Ein Stapel teilt dasselbe Schicksal.</translation>
    </message>
    <message>
        <source>A teleport takes you to another square; you come back for the next try.</source>
        <translation>Eine Teleportation bringt dich auf ein anderes Feld; für den nächsten Versuch kehrst du zurück.</translation>
    </message>
    <message>
        <source>A thrown potion hits no monster, and a fountain is not in a town.</source>
        <translation>Ein geworfener Trank trifft kein Monster, und ein Brunnen steht nicht in einer Stadt.</translation>
    </message>
    <message>
        <source>A very old corpse is tainted</source>
        <translation>Eine sehr alte Leiche ist verseucht</translation>
    </message>
    <message>
        <source>A wand of wishing cannot hold more than 3 charges</source>
        <translation>Ein wand of wishing fasst höchstens 3 Ladungen</translation>
    </message>
    <message>
        <source>A wand of wishing takes one recharging and no more</source>
        <translation>Ein wand of wishing verträgt nur eine Aufladung</translation>
    </message>
    <message>
        <source>A weapon is safe down to -%1</source>
        <translation>Eine Waffe ist bis hinab zu -%1 sicher</translation>
    </message>
    <message>
        <source>A weapon is safe up to +%1</source>
        <translation>Eine Waffe ist bis +%1 sicher</translation>
    </message>
    <message>
        <source>A weapon past its safe limit evaporates</source>
        <translation>Eine Waffe jenseits ihrer sicheren Grenze verdampft</translation>
    </message>
    <message>
        <source>A web site, a wiki dump or Lua modules</source>
        <translation>Eine Website, ein Wiki-Dump oder Lua-Module</translation>
    </message>
    <message>
        <source>A were-creature attacks you for one round: does it change shape or summon help?</source>
        <translation>Ein Werwesen greift dich eine Runde lang an: Wechselt es die Gestalt oder ruft es Hilfe?</translation>
    </message>
    <message>
        <source>A whip cannot be cracked under water</source>
        <translation>Unter Wasser kann man nicht mit der Peitsche knallen</translation>
    </message>
    <message>
        <source>A whip only splashes the surface</source>
        <translation>Eine Peitsche klatscht nur auf die Oberfläche</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>RK</translation>
    </message>
    <message>
        <source>About Farlook</source>
        <translation>Über Farlook</translation>
    </message>
    <message>
        <source>Acid explodes in water</source>
        <translation>Säure explodiert im Wasser</translation>
    </message>
    <message>
        <source>Acid resistance and stoning resistance from a corpse last only a few turns.</source>
        <translation>Säure- und Versteinerungsresistenz aus einer Leiche halten nur wenige Züge.</translation>
    </message>
    <message>
        <source>Adjacent monster</source>
        <translation>Angrenzendes Monster</translation>
    </message>
    <message>
        <source>After all the attempts</source>
        <translation>Nach allen Versuchen</translation>
    </message>
    <message>
        <source>After all the scrolls</source>
        <translation>Nach allen Schriftrollen</translation>
    </message>
    <message>
        <source>After all the turns</source>
        <translation>Nach allen Zügen</translation>
    </message>
    <message>
        <source>After sitting</source>
        <translation>Nach dem Sitzen</translation>
    </message>
    <message>
        <source>After that the fountain does no more</source>
        <translation>Danach tut der Brunnen nichts mehr</translation>
    </message>
    <message>
        <source>After the dips</source>
        <translation>Nach dem Eintauchen</translation>
    </message>
    <message>
        <source>After the drinks</source>
        <translation>Nach dem Trinken</translation>
    </message>
    <message>
        <source>After the kicks</source>
        <translation>Nach den Tritten</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Gesinnung</translation>
    </message>
    <message>
        <source>Alignment record</source>
        <translation>Gesinnungswert</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>All questions</source>
        <translation>Alle Fragen</translation>
    </message>
    <message>
        <source>All within the turn of the freezing, the first included</source>
        <translation>Alle im Zug des Einfrierens, der erste mitgezählt</translation>
    </message>
    <message>
        <source>Already created</source>
        <translation>Bereits erzeugt</translation>
    </message>
    <message>
        <source>Already identified</source>
        <translation>Bereits identifiziert</translation>
    </message>
    <message>
        <source>Amulets</source>
        <translation>Amulette</translation>
    </message>
    <message>
        <source>An Archeologist&apos;s fedora counts for %1</source>
        <translation>Der fedora eines Archäologen zählt %1</translation>
    </message>
    <message>
        <source>An accepted prayer does not always fix a trouble.</source>
        <translation>Ein erhörtes Gebet behebt nicht immer eine Notlage.</translation>
    </message>
    <message>
        <source>An angry shopkeeper adds a third</source>
        <translation>Ein wütender Händler schlägt ein Drittel auf</translation>
    </message>
    <message>
        <source>An artifact falls to +0 instead</source>
        <translation>Ein Artefakt fällt stattdessen auf +0</translation>
    </message>
    <message>
        <source>An asterisk marks a difference.</source>
        <translation>Ein Sternchen markiert einen Unterschied.</translation>
    </message>
    <message>
        <source>An explosion hurts, and can kill; its damage is not counted here.</source>
        <translation>Eine Explosion verletzt und kann töten; ihr Schaden zählt hier nicht mit.</translation>
    </message>
    <message>
        <source>An extinct species cannot be sent in</source>
        <translation>Eine ausgestorbene Art kann nicht herbeigerufen werden</translation>
    </message>
    <message>
        <source>An overtaxed hero cannot teleport</source>
        <translation>Ein überlasteter Held (Overtaxed) kann nicht teleportieren</translation>
    </message>
    <message>
        <source>An uncursed scroll adds one point</source>
        <translation>Eine nicht verfluchte Schriftrolle gibt einen Punkt</translation>
    </message>
    <message>
        <source>Angry shopkeeper</source>
        <translation>Wütender Händler</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Any MediaWiki</source>
        <translation>Beliebiges MediaWiki</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Appearance or inventory line</source>
        <translation>Aussehen oder Inventarzeile</translation>
    </message>
    <message>
        <source>Are you a Tourist below level 15, or in a dunce cap or an uncovered shirt? It fits if that answer changes.</source>
        <translation>Bist du ein Tourist unter Stufe 15, oder trägst du eine dunce cap oder ein unbedecktes Hemd? Mit der anderen Antwort passt es.</translation>
    </message>
    <message>
        <source>Are you buying or selling? It fits the other way round.</source>
        <translation>Kaufst oder verkaufst du? Andersherum passt es.</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Armor class</source>
        <translation>Rüstungsklasse</translation>
    </message>
    <message>
        <source>Armor past its safe limit evaporates</source>
        <translation>Rüstung jenseits ihrer sicheren Grenze verdampft</translation>
    </message>
    <message>
        <source>Armor that is not magical adds 1</source>
        <translation>Nichtmagische Rüstung gibt 1 dazu</translation>
    </message>
    <message>
        <source>Article</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>Artifact</source>
        <translation>Artefakt</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>Artefakte</translation>
    </message>
    <message>
        <source>Artifacts created</source>
        <translation>Erzeugte Artefakte</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Asked %1</source>
        <translation>Verlangt: %1</translation>
    </message>
    <message>
        <source>Asking price</source>
        <translation>Verlangter Preis</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At least one shore is not diagonal, and a teleport always finds land.</source>
        <translation>Mindestens ein Ufer liegt nicht diagonal, und eine Teleportation findet immer Land.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>At new moon every hiss petrifies</source>
        <translation>Bei Neumond versteinert jedes Zischen</translation>
    </message>
    <message>
        <source>At new moon every hiss petrifies, even with a lizard corpse in the pack</source>
        <translation>Bei Neumond versteinert jedes Zischen, selbst mit einer lizard corpse im Inventar</translation>
    </message>
    <message>
        <source>At the last prayer</source>
        <translation>Beim letzten Gebet</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Attitude</source>
        <translation>Haltung</translation>
    </message>
    <message>
        <source>Attributes are as the status line shows them.</source>
        <translation>Die Attribute sind so, wie die Statuszeile sie zeigt.</translation>
    </message>
    <message>
        <source>Audit against %1</source>
        <translation>Abgleich mit %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Base AC</source>
        <translation>Basis-RK</translation>
    </message>
    <message>
        <source>Base Luck</source>
        <translation>Basisglück</translation>
    </message>
    <message>
        <source>Base Luck cannot pass %1</source>
        <translation>Das Basisglück kann nicht über %1 hinausgehen</translation>
    </message>
    <message>
        <source>Base chance from %1: %2</source>
        <translation>Grundchance aus %1: %2</translation>
    </message>
    <message>
        <source>Base die (large)</source>
        <translation>Grundwürfel (groß)</translation>
    </message>
    <message>
        <source>Base die (small)</source>
        <translation>Grundwürfel (klein)</translation>
    </message>
    <message>
        <source>Base item</source>
        <translation>Grundgegenstand</translation>
    </message>
    <message>
        <source>Base price</source>
        <translation>Grundpreis</translation>
    </message>
    <message>
        <source>Being worn</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Between tries you recover fully and deal with whatever came out.</source>
        <translation>Zwischen den Versuchen erholst du dich ganz und erledigst, was herauskam.</translation>
    </message>
    <message>
        <source>Blessed</source>
        <translation>Gesegnet</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Blind</translation>
    </message>
    <message>
        <source>Body armor</source>
        <translation>Körperrüstung</translation>
    </message>
    <message>
        <source>Boil it away</source>
        <translation>Verdampfen</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen setzen</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Boots that are not fireproof burn after the step</source>
        <translation>Nicht feuerfeste Stiefel verbrennen nach dem Schritt</translation>
    </message>
    <message>
        <source>Boots that are not fireproof burn before they can hold you up</source>
        <translation>Nicht feuerfeste Stiefel verbrennen, bevor sie dich tragen können</translation>
    </message>
    <message>
        <source>Boulders and statues</source>
        <translation>Felsbrocken und Statuen</translation>
    </message>
    <message>
        <source>Breathing takes 15 power.</source>
        <translation>Der Odem kostet 15 Energie.</translation>
    </message>
    <message>
        <source>Breathless</source>
        <translation>Atmet nicht</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kauf</translation>
    </message>
    <message>
        <source>Buy, surcharged</source>
        <translation>Kauf mit Aufschlag</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>Genannt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>Im Inventar</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Cells checked against %1: %2. Wrong: %3. Places skipped: %4.</source>
        <translation>Mit %1 abgeglichene Zellen: %2. Falsch: %3. Übersprungene Stellen: %4.</translation>
    </message>
    <message>
        <source>Cells checked: %1. Wrong: %2. Places skipped: %3.</source>
        <translation>Geprüfte Zellen: %1. Falsch: %2. Übersprungene Stellen: %3.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Chance that it is cursed</source>
        <translation>Fluchwahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Ladungen</translation>
    </message>
    <message>
        <source>Charges afterwards: the scroll&apos;s number, or else one more</source>
        <translation>Ladungen danach: die Zahl der Schriftrolle, sonst eine mehr</translation>
    </message>
    <message>
        <source>Charges in the marker</source>
        <translation>Ladungen im Marker</translation>
    </message>
    <message>
        <source>Charges that the writing needs</source>
        <translation>Ladungen, die das Schreiben braucht</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Charisma</translation>
    </message>
    <message>
        <source>Charisma %1</source>
        <translation>Charisma %1</translation>
    </message>
    <message>
        <source>Charisma changes the price, unless it is 11 to 15</source>
        <translation>Charisma ändert den Preis, außer bei 11 bis 15</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Check a page&apos;s tables against the game</source>
        <translation>Die Tabellen einer Seite mit dem Spiel abgleichen</translation>
    </message>
    <message>
        <source>Check the count of a stack, your Charisma, the class and the game. A container&apos;s price includes its contents, and artifacts and gems follow other rules.</source>
        <translation>Prüfe die Stapelgröße, dein Charisma, die Klasse und das Spiel. Der Preis eines Behälters schließt den Inhalt ein, und für Artefakte und Edelsteine gelten andere Regeln.</translation>
    </message>
    <message>
        <source>Choose the game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen …</translation>
    </message>
    <message>
        <source>Citations</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Citations checked: %1. Wrong: %2.</source>
        <translation>Geprüfte Belege: %1. Falsch: %2.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation>Markierungen entfernen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>Closest matches</source>
        <translation>Ähnlichste Treffer</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>Cold freezes pools and moats, and hardens lava</source>
        <translation>Kälte friert Teiche und Wassergräben ein und lässt Lava erstarren</translation>
    </message>
    <message>
        <source>Cold rays</source>
        <translation>Kältestrahlen</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Spalten …</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Common questions</source>
        <translation>Häufige Fragen</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Verglichen mit</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Confused</source>
        <translation>Verwirrt</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Konstitution</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Behälter</translation>
    </message>
    <message>
        <source>Containers and items at risk</source>
        <translation>Gefährdete Behälter und Gegenstände</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>Als %1 kopieren</translation>
    </message>
    <message>
        <source>Copy as plain text</source>
        <translation>Als reinen Text kopieren</translation>
    </message>
    <message>
        <source>Copy as wiki markup</source>
        <translation>Als Wiki-Markup kopieren</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Copy the fixed page</source>
        <translation>Korrigierte Seite kopieren</translation>
    </message>
    <message>
        <source>Corroded or rotted</source>
        <translation>Korrodiert oder verrottet</translation>
    </message>
    <message>
        <source>Counting from</source>
        <translation>Gezählt ab</translation>
    </message>
    <message>
        <source>Current power</source>
        <translation>Aktuelle Energie</translation>
    </message>
    <message>
        <source>Curse status</source>
        <translation>Fluchstatus</translation>
    </message>
    <message>
        <source>Cursed</source>
        <translation>Verflucht</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Damage (large)</source>
        <translation>Schaden (groß)</translation>
    </message>
    <message>
        <source>Damage (small)</source>
        <translation>Schaden (klein)</translation>
    </message>
    <message>
        <source>Damage die</source>
        <translation>Schadenswürfel</translation>
    </message>
    <message>
        <source>Damage from the explosion</source>
        <translation>Schaden durch die Explosion</translation>
    </message>
    <message>
        <source>Damage from the shock</source>
        <translation>Schaden durch den Schock</translation>
    </message>
    <message>
        <source>Damage from walking on lava</source>
        <translation>Schaden durch das Gehen auf Lava</translation>
    </message>
    <message>
        <source>Damage, %1d%2</source>
        <translation>Schaden, %1d%2</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Datum und Uhrzeit</translation>
    </message>
    <message>
        <source>Days on the game&apos;s machine</source>
        <translation>Tage auf dem Spielrechner</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Geschicklichkeit</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Weicht ab</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Diluted</source>
        <translation>Verdünnt</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Disintegration leaves no corpse, and so no scales</source>
        <translation>Desintegration hinterlässt keine Leiche und daher keine Schuppen</translation>
    </message>
    <message>
        <source>Dive for it</source>
        <translation>Danach tauchen</translation>
    </message>
    <message>
        <source>Does a boulder pushed into liquid make dry land?</source>
        <translation>Schafft ein in Flüssigkeit geschobener Felsbrocken trockenes Land?</translation>
    </message>
    <message>
        <source>Does a given square get kelp when its level is made?</source>
        <translation>Bekommt ein bestimmtes Feld Seetang, wenn seine Ebene erzeugt wird?</translation>
    </message>
    <message>
        <source>Does a pit dug beside liquid flood, and with what?</source>
        <translation>Läuft eine neben Flüssigkeit gegrabene Grube voll, und womit?</translation>
    </message>
    <message>
        <source>Does a were-creature that is left alone change shape?</source>
        <translation>Wechselt ein Werwesen, das man in Ruhe lässt, die Gestalt?</translation>
    </message>
    <message>
        <source>Does one try bring up an item from the bottom?</source>
        <translation>Holt ein Versuch einen Gegenstand vom Grund herauf?</translation>
    </message>
    <message>
        <source>Does one try tame the hostile animal next to you?</source>
        <translation>Zähmt ein Versuch das feindselige Tier neben dir?</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Dragon armor</source>
        <translation>Drachenrüstungen</translation>
    </message>
    <message>
        <source>Dragon armor decides the form, with no risk of system shock</source>
        <translation>Die Drachenrüstung bestimmt die Gestalt, ohne Gefahr eines Systemschocks</translation>
    </message>
    <message>
        <source>Dragons</source>
        <translation>Drachen</translation>
    </message>
    <message>
        <source>Dropped scales are always uncursed and +0</source>
        <translation>Hinterlassene Schuppen sind immer nicht verflucht und +0</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Dungeon</translation>
    </message>
    <message>
        <source>Dungeon level</source>
        <translation>Dungeon-Ebene</translation>
    </message>
    <message>
        <source>Each further ray rolls on from the turn that was set</source>
        <translation>Jeder weitere Strahl würfelt ab dem festgelegten Zug weiter</translation>
    </message>
    <message>
        <source>Each point of positive enchantment adds 10 to the base price of armor and weapons.</source>
        <translation>Jeder Punkt positiver Verzauberung erhöht den Grundpreis von Rüstungen und Waffen um 10.</translation>
    </message>
    <message>
        <source>Each quote fits alone. Are they all for the very same object, and from the shops named?</source>
        <translation>Jeder Preis passt für sich allein. Gelten alle für genau denselben Gegenstand und stammen sie aus den genannten Läden?</translation>
    </message>
    <message>
        <source>Each turn from %1 to %2 is rolled for in order; if none comes up, the ice stays for good</source>
        <translation>Für jeden Zug von %1 bis %2 wird der Reihe nach gewürfelt; trifft es keinen, bleibt das Eis für immer</translation>
    </message>
    <message>
        <source>Elven armor, or a Wizard&apos;s cornuthaum, adds 1</source>
        <translation>Elfenrüstung oder der cornuthaum eines Zauberers gibt 1 dazu</translation>
    </message>
    <message>
        <source>Embedded armor adds nothing to the dragon&apos;s own armor class</source>
        <translation>Verschmolzene Rüstung verbessert die eigene Rüstungsklasse des Drachen nicht</translation>
    </message>
    <message>
        <source>Enchantment</source>
        <translation>Verzauberung</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Energy beyond your maximum raises it</source>
        <translation>Energie über deinem Maximum erhöht es</translation>
    </message>
    <message>
        <source>Erodeproof</source>
        <translation>Erosionsfest</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Every attribute rises if your own Luck is 4 or more</source>
        <translation>Alle Attribute steigen, wenn dein eigenes Glück mindestens 4 beträgt</translation>
    </message>
    <message>
        <source>Everything on this page is also said for %1.</source>
        <translation>Alles auf dieser Seite steht auch bei %1.</translation>
    </message>
    <message>
        <source>Excalibur does not exist yet, you have no gold, and wishes are declined.</source>
        <translation>Excalibur existiert noch nicht, du hast kein Gold, und Wünsche werden abgelehnt.</translation>
    </message>
    <message>
        <source>Excalibur needs a single long sword and experience level 5</source>
        <translation>Excalibur erfordert ein einzelnes long sword und Erfahrungsstufe 5</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Expected tries: %1</source>
        <translation>Erwartete Versuche: %1</translation>
    </message>
    <message>
        <source>Experience level</source>
        <translation>Erfahrungsstufe</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 exportieren</translation>
    </message>
    <message>
        <source>Export everything</source>
        <translation>Alles exportieren</translation>
    </message>
    <message>
        <source>Export language</source>
        <translation>Exportsprache</translation>
    </message>
    <message>
        <source>Export with preview…</source>
        <translation>Mit Vorschau exportieren …</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Export: %1</translation>
    </message>
    <message>
        <source>Farlook cannot compare %1 with the %2 of %3, which is %4.</source>
        <translation>Farlook kann %1 nicht mit der Angabe %2 von %3 vergleichen; sie lautet %4.</translation>
    </message>
    <message>
        <source>Farlook cannot make this table again: %1</source>
        <translation>Farlook kann diese Tabelle nicht neu erzeugen: %1</translation>
    </message>
    <message>
        <source>Farlook does not know how to retrieve items from this terrain.</source>
        <translation>Farlook weiß nicht, wie man Gegenstände aus diesem Gelände birgt.</translation>
    </message>
    <message>
        <source>Farlook does not know the calendar of %1.</source>
        <translation>Farlook kennt den Kalender von %1 nicht.</translation>
    </message>
    <message>
        <source>Farlook does not know these questions for both games: %1.</source>
        <translation>Diese Fragen kennt Farlook nicht für beide Spiele: %1.</translation>
    </message>
    <message>
        <source>Farlook does not know this for %1.</source>
        <translation>Für %1 weiß Farlook das nicht.</translation>
    </message>
    <message>
        <source>Farlook does not know this for %1. Choose an official release.</source>
        <translation>Für %1 weiß Farlook das nicht. Wähle eine offizielle Version.</translation>
    </message>
    <message>
        <source>Farlook does not know what %1 holds.</source>
        <translation>Farlook weiß nicht, was %1 enthält.</translation>
    </message>
    <message>
        <source>Farlook does not know what water does in %1.</source>
        <translation>Farlook weiß nicht, was Wasser in %1 bewirkt.</translation>
    </message>
    <message>
        <source>Farlook has no %1 for %2 in this game.</source>
        <translation>Farlook hat in diesem Spiel für %2 keine Angabe zu %1.</translation>
    </message>
    <message>
        <source>Farlook has nothing to change.</source>
        <translation>Farlook hat nichts zu ändern.</translation>
    </message>
    <message>
        <source>Farlook has only the figures from the tables of %1. The game&apos;s code may add damage or other effects.</source>
        <translation>Farlook hat nur die Zahlen aus den Tabellen von %1. Der Code des Spiels kann Schaden oder andere Wirkungen hinzufügen.</translation>
    </message>
    <message>
        <source>Farlook reads no table that is in HTML or inside a template.</source>
        <translation>Farlook liest keine Tabellen in HTML oder innerhalb einer Vorlage.</translation>
    </message>
    <message>
        <source>Farlook&apos;s tools</source>
        <translation>Farlooks Werkzeuge</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Einrichtungen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Files written: %1. Start with %2</source>
        <translation>Geschriebene Dateien: %1. Beginne mit %2</translation>
    </message>
    <message>
        <source>Fill in from my hero</source>
        <translation>Von meinem Helden übernehmen</translation>
    </message>
    <message>
        <source>Fill it with boulders</source>
        <translation>Mit Felsbrocken füllen</translation>
    </message>
    <message>
        <source>Fill the water and dig</source>
        <translation>Das Wasser zuschütten und graben</translation>
    </message>
    <message>
        <source>Filled in from your hero.</source>
        <translation>Von deinem Helden übernommen.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter a table&apos;s column</source>
        <translation>Eine Tabellenspalte filtern</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>Filter: %1</translation>
    </message>
    <message>
        <source>Find in page</source>
        <translation>Auf der Seite suchen</translation>
    </message>
    <message>
        <source>Fire dries up a pool, and no other water</source>
        <translation>Feuer trocknet einen Teich aus, aber kein anderes Wasser</translation>
    </message>
    <message>
        <source>Fire melts ice</source>
        <translation>Feuer schmilzt Eis</translation>
    </message>
    <message>
        <source>Fire melts the ice, and within %1 turns a square thaws by itself with chance %2.</source>
        <translation>Feuer schmilzt das Eis, und binnen %1 Zügen taut ein Feld mit Wahrscheinlichkeit %2 von selbst.</translation>
    </message>
    <message>
        <source>Fire resistance keeps you alive, and only water walking keeps you up</source>
        <translation>Feuerresistenz hält dich am Leben, aber nur Wasserlaufen hält dich oben</translation>
    </message>
    <message>
        <source>Fire resistance protects you</source>
        <translation>Feuerresistenz schützt dich</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Fliegt</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Nahrung</translation>
    </message>
    <message>
        <source>Food to throw, or a scroll of taming to read</source>
        <translation>Futter zum Werfen oder eine scroll of taming zum Lesen</translation>
    </message>
    <message>
        <source>For a restored game: Luck just before saving, without a luckstone&apos;s bonus</source>
        <translation>Bei einem geladenen Spiel: das Glück kurz vor dem Speichern, ohne den Bonus eines luckstone</translation>
    </message>
    <message>
        <source>For a restored game: when the sitting that ended in the save had begun</source>
        <translation>Bei einem geladenen Spiel: wann die Sitzung begann, die mit dem Speichern endete</translation>
    </message>
    <message>
        <source>For certain, %1.</source>
        <translation>Mit Sicherheit: %1.</translation>
    </message>
    <message>
        <source>For certain, %1; at worst, %2: %3.</source>
        <translation>Mit Sicherheit: %1. Schlimmstenfalls: %2 – %3.</translation>
    </message>
    <message>
        <source>For variants in which scales are a cloak that melds onto a suit</source>
        <translation>Für Varianten, in denen Schuppen ein Umhang sind, der mit einer Rüstung verschmilzt</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Found in %1: %2</source>
        <translation>Gefunden in %1: %2</translation>
    </message>
    <message>
        <source>Free land squares next to it</source>
        <translation>Angrenzende freie Landfelder</translation>
    </message>
    <message>
        <source>Freeze it</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>Freeze the water and dig</source>
        <translation>Das Wasser einfrieren und graben</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>Friday</source>
        <translation>Freitag</translation>
    </message>
    <message>
        <source>Friday the 13th</source>
        <translation>Freitag, der 13.</translation>
    </message>
    <message>
        <source>Friday the 13th takes 1 from Luck</source>
        <translation>Freitag, der 13., senkt das Glück um 1</translation>
    </message>
    <message>
        <source>Friday the 13th: Luck is lower.</source>
        <translation>Freitag, der 13.: Das Glück ist niedriger.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Full moon</source>
        <translation>Vollmond</translation>
    </message>
    <message>
        <source>Full moon: Luck is higher, were-creatures change sooner, and dogs are hard to tame with food at night.</source>
        <translation>Vollmond: Das Glück ist höher, Werwesen verwandeln sich eher, und Hunde sind nachts schwer mit Futter zu zähmen.</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Further branches: %1</source>
        <translation>Weitere Zweige: %1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>Edelsteine</translation>
    </message>
    <message>
        <source>Gender</source>
        <translation>Geschlecht</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Erzeugung</translation>
    </message>
    <message>
        <source>Genocidable</source>
        <translation>Genozid möglich</translation>
    </message>
    <message>
        <source>Gifts so far</source>
        <translation>Bisherige Geschenke</translation>
    </message>
    <message>
        <source>Give a time</source>
        <translation>Uhrzeit angeben</translation>
    </message>
    <message>
        <source>Go through it</source>
        <translation>Hindurchgehen</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Grease %1</source>
        <translation>%1 einfetten</translation>
    </message>
    <message>
        <source>Greased</source>
        <translation>Eingefettet</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Has ice made by a cold ray thawed by itself after so many turns?</source>
        <translation>Ist Eis aus einem Kältestrahl nach so vielen Zügen von selbst getaut?</translation>
    </message>
    <message>
        <source>Having killed the quest leader counts for %1</source>
        <translation>Den Quest-Anführer getötet zu haben zählt %1</translation>
    </message>
    <message>
        <source>Highest price asked</source>
        <translation>Höchster verlangter Preis</translation>
    </message>
    <message>
        <source>Highest price offered</source>
        <translation>Höchstes Angebot</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Trefferpunkte</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>Feiertag</translation>
    </message>
    <message>
        <source>Holidays in those days, on your clock (%1)</source>
        <translation>Feiertage an diesen Tagen, nach deiner Uhr (%1)</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Hostile, awake, unafraid and in view next to you throughout</source>
        <translation>Die ganze Zeit feindselig, wach, furchtlos und sichtbar neben dir</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>How far it has decayed</source>
        <translation>Wie weit sie verwest ist</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Wie lange?</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>How many come</source>
        <translation>Wie viele kommen</translation>
    </message>
    <message>
        <source>How many dragons come if I name one to a cursed scroll of genocide?</source>
        <translation>Wie viele Drachen kommen, wenn ich bei einer verfluchten scroll of genocide einen nenne?</translation>
    </message>
    <message>
        <source>How many of exactly that species this game has made</source>
        <translation>Wie viele genau dieser Art die Partie erzeugt hat</translation>
    </message>
    <message>
        <source>How many tries?</source>
        <translation>Wie viele Versuche?</translation>
    </message>
    <message>
        <source>How much damage does one plain hit do at this hour?</source>
        <translation>Wie viel Schaden macht ein einfacher Treffer zu dieser Stunde?</translation>
    </message>
    <message>
        <source>Humans, demons and covetous monsters cannot be tamed</source>
        <translation>Menschen, Dämonen und habgierige Monster lassen sich nicht zähmen</translation>
    </message>
    <message>
        <source>Ice never thaws by itself in this game</source>
        <translation>In diesem Spiel taut Eis nie von selbst</translation>
    </message>
    <message>
        <source>Identified</source>
        <translation>Identifiziert</translation>
    </message>
    <message>
        <source>If I fall in</source>
        <translation>Wenn ich hineinfalle</translation>
    </message>
    <message>
        <source>If it is cursed, it may not work as it should.</source>
        <translation>Ist es verflucht, wirkt es vielleicht nicht richtig.</translation>
    </message>
    <message>
        <source>If it is cursed, you cannot take it off again.</source>
        <translation>Ist es verflucht, kannst du es nicht wieder ablegen.</translation>
    </message>
    <message>
        <source>If it lands in water, it pulls you in.</source>
        <translation>Landet sie im Wasser, zieht sie dich hinein.</translation>
    </message>
    <message>
        <source>If you go under, the chance that something is harmed is %1. Stacks harmed on average: %2.</source>
        <translation>Wenn du untertauchst, nimmt mit Wahrscheinlichkeit %1 etwas Schaden. Beschädigte Stapel im Mittel: %2.</translation>
    </message>
    <message>
        <source>If you go under, water harms nothing that is listed.</source>
        <translation>Wenn du untertauchst, schadet das Wasser nichts von dem, was aufgeführt ist.</translation>
    </message>
    <message>
        <source>In Juiblex&apos;s swamp, moat counts as pool</source>
        <translation>In Juiblex&apos; Sumpf zählt Wassergraben als Teich</translation>
    </message>
    <message>
        <source>In any other form the armor is worn again</source>
        <translation>In jeder anderen Gestalt ist die Rüstung wieder angelegt</translation>
    </message>
    <message>
        <source>In the midnight hour the undead roll their damage dice twice</source>
        <translation>In der Mitternachtsstunde würfeln Untote ihren Schaden zweimal</translation>
    </message>
    <message>
        <source>In the spell&apos;s school; restricted counts as unskilled</source>
        <translation>In der Schule des Zaubers; restricted zählt als unskilled</translation>
    </message>
    <message>
        <source>In this game the wand asks for no direction, and so holds more</source>
        <translation>In dieser Partie fragt der Zauberstab nach keiner Richtung und fasst daher mehr</translation>
    </message>
    <message>
        <source>In this game, by any means, whether or not you have seen them</source>
        <translation>In dieser Partie, auf welchem Weg auch immer, ob du sie gesehen hast oder nicht</translation>
    </message>
    <message>
        <source>In this much trouble the prayer timeout must be %1 or less</source>
        <translation>Bei dieser Notlage darf die Gebetssperre höchstens %1 betragen</translation>
    </message>
    <message>
        <source>In those days, on your clock (%1)</source>
        <translation>An diesen Tagen, nach deiner Uhr (%1)</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Intelligenz</translation>
    </message>
    <message>
        <source>Intrinsics</source>
        <translation>Intrinsics</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>Iron balls</source>
        <translation>Eisenkugeln</translation>
    </message>
    <message>
        <source>Iron chains</source>
        <translation>Eisenketten</translation>
    </message>
    <message>
        <source>Is it safe to pray now?</source>
        <translation>Kann ich jetzt gefahrlos beten?</translation>
    </message>
    <message>
        <source>Is the price for a stack? It fits a count of %1.</source>
        <translation>Gilt der Preis für einen Stapel? Er passt zur Anzahl %1.</translation>
    </message>
    <message>
        <source>Is the shopkeeper angry? It fits if that answer changes.</source>
        <translation>Ist der Händler wütend? Mit der anderen Antwort passt es.</translation>
    </message>
    <message>
        <source>Is this corpse safe, and what might it give me?</source>
        <translation>Ist diese Leiche ungefährlich, und was kann sie mir bringen?</translation>
    </message>
    <message>
        <source>Is your Charisma right? It fits Charisma %1.</source>
        <translation>Stimmt dein Charisma? Der Preis passt zu Charisma %1.</translation>
    </message>
    <message>
        <source>It already holds you</source>
        <translation>Es hält dich bereits fest</translation>
    </message>
    <message>
        <source>It blinds you</source>
        <translation>Sie macht dich blind</translation>
    </message>
    <message>
        <source>It confuses you</source>
        <translation>Sie verwirrt dich</translation>
    </message>
    <message>
        <source>It crosses one square at most, to a random shore, and your chance of drowning is %1.</source>
        <translation>Das überquert höchstens ein Feld, zu einem zufälligen Ufer, und du ertrinkst mit Wahrscheinlichkeit %1.</translation>
    </message>
    <message>
        <source>It does not eat that</source>
        <translation>Das frisst es nicht</translation>
    </message>
    <message>
        <source>It does not fight; a round of attacks gives it a further chance to change.</source>
        <translation>Es kämpft nicht; eine Angriffsrunde gibt ihm eine weitere Chance, sich zu verwandeln.</translation>
    </message>
    <message>
        <source>It happens to be erodeproof</source>
        <translation>Es ist zufällig erosionsfest</translation>
    </message>
    <message>
        <source>It happens to be greased</source>
        <translation>Es ist zufällig eingefettet</translation>
    </message>
    <message>
        <source>It howls</source>
        <translation>Es heult</translation>
    </message>
    <message>
        <source>It ignores you if it was invoked too recently.</source>
        <translation>Es ignoriert dich, wenn es erst kürzlich angerufen wurde.</translation>
    </message>
    <message>
        <source>It is an ordinary game after its first turn, you are below experience level 18, and not on the Quest.</source>
        <translation>Es ist eine normale Partie nach dem ersten Zug, du bist unter Erfahrungsstufe 18 und nicht auf der Quest.</translation>
    </message>
    <message>
        <source>It is cancelled</source>
        <translation>Es ist annulliert</translation>
    </message>
    <message>
        <source>It is harmless only with no charges left</source>
        <translation>Harmlos ist er nur ohne Ladungen</translation>
    </message>
    <message>
        <source>It is hostile</source>
        <translation>Es ist feindselig</translation>
    </message>
    <message>
        <source>It is in animal shape; in human shape it only becomes peaceful.</source>
        <translation>Es ist in Tiergestalt; in Menschengestalt wird es nur friedlich.</translation>
    </message>
    <message>
        <source>It is in trouble, hungry, or has a tameness below 5</source>
        <translation>Es ist in Not, hungrig oder hat eine Zahmheit unter 5</translation>
    </message>
    <message>
        <source>It is known for %1.</source>
        <translation>Bekannt ist es für %1.</translation>
    </message>
    <message>
        <source>It is noon, since no time of day was given.</source>
        <translation>Es ist Mittag, da keine Uhrzeit angegeben wurde.</translation>
    </message>
    <message>
        <source>It is not undead, so the hour does not matter</source>
        <translation>Es ist nicht untot, daher spielt die Stunde keine Rolle</translation>
    </message>
    <message>
        <source>It is really a vampire</source>
        <translation>Es ist in Wahrheit ein Vampir</translation>
    </message>
    <message>
        <source>It is rotten, however fresh</source>
        <translation>Sie ist verdorben, so frisch sie auch ist</translation>
    </message>
    <message>
        <source>It is the only armor that you wear; otherwise the scroll may pick another piece.</source>
        <translation>Es ist deine einzige angelegte Rüstung; sonst kann die Schriftrolle ein anderes Teil wählen.</translation>
    </message>
    <message>
        <source>It knocks you out</source>
        <translation>Sie lässt dich ohnmächtig werden</translation>
    </message>
    <message>
        <source>It lands anywhere on the level, perhaps in water again.</source>
        <translation>Es landet irgendwo auf der Ebene, vielleicht wieder im Wasser.</translation>
    </message>
    <message>
        <source>It leaves a corpse</source>
        <translation>Es hinterlässt eine Leiche</translation>
    </message>
    <message>
        <source>It leaves a pit.</source>
        <translation>Es bleibt eine Grube zurück.</translation>
    </message>
    <message>
        <source>It may be</source>
        <translation>Es kann sein</translation>
    </message>
    <message>
        <source>It may have no charges.</source>
        <translation>Vielleicht sind keine Ladungen übrig.</translation>
    </message>
    <message>
        <source>It may run out in mid-crossing.</source>
        <translation>Die Wirkung kann mitten auf dem Weg enden.</translation>
    </message>
    <message>
        <source>It may still blast you or slip from your grasp.</source>
        <translation>Es kann dir trotzdem einen Schlag versetzen oder dir entgleiten.</translation>
    </message>
    <message>
        <source>It resists</source>
        <translation>Es widersteht</translation>
    </message>
    <message>
        <source>It shares your alignment and is peaceful all the same</source>
        <translation>Er teilt deine Gesinnung und ist trotzdem friedlich</translation>
    </message>
    <message>
        <source>It splatters on the monster instead</source>
        <translation>Es zerplatzt stattdessen am Monster</translation>
    </message>
    <message>
        <source>It summons help</source>
        <translation>Es ruft Hilfe herbei</translation>
    </message>
    <message>
        <source>It takes animal shape</source>
        <translation>Es nimmt Tiergestalt an</translation>
    </message>
    <message>
        <source>It takes human shape</source>
        <translation>Es nimmt Menschengestalt an</translation>
    </message>
    <message>
        <source>It takes land at most three squares away.</source>
        <translation>Es braucht Land in höchstens drei Feldern Entfernung.</translation>
    </message>
    <message>
        <source>It takes three pools to count as one</source>
        <translation>Erst drei Teiche zählen als einer</translation>
    </message>
    <message>
        <source>It tries to hiss</source>
        <translation>Sie versucht zu zischen</translation>
    </message>
    <message>
        <source>It tries to steal</source>
        <translation>Er versucht zu stehlen</translation>
    </message>
    <message>
        <source>It tries to take hold</source>
        <translation>Es versucht zuzupacken</translation>
    </message>
    <message>
        <source>It was revived only once: after a second time it leaves no scales.</source>
        <translation>Er wurde nur einmal wiederbelebt: Nach dem zweiten Mal hinterlässt er keine Schuppen.</translation>
    </message>
    <message>
        <source>It will not be hungry for over 1000 turns</source>
        <translation>Es wird über 1000 Züge lang nicht hungrig</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>Item and monster tables and boxes are checked against %1.</source>
        <translation>Tabellen und Infoboxen zu Gegenständen und Monstern werden mit %1 abgeglichen.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>Items that are not fully known are taken to be: %1.</source>
        <translation>Für nicht vollständig bekannte Gegenstände wird angenommen: %1.</translation>
    </message>
    <message>
        <source>Items that confer it</source>
        <translation>Gegenstände, die es verleihen</translation>
    </message>
    <message>
        <source>Its age makes you ill</source>
        <translation>Ihr Alter macht dich krank</translation>
    </message>
    <message>
        <source>Its blessing keeps the rust off</source>
        <translation>Der Segen hält den Rost ab</translation>
    </message>
    <message>
        <source>Its own plus</source>
        <translation>Sein eigenes Plus</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Kelp is put only in open water</source>
        <translation>Seetang wird nur in offenem Wasser platziert</translation>
    </message>
    <message>
        <source>Kelp is put there</source>
        <translation>Dort wird Seetang platziert</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Killed by</source>
        <translation>Getötet durch</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>LOW..HIGH, LOW..HIGH:STEP, or a|b|c</source>
        <translation>MIN..MAX, MIN..MAX:SCHRITT oder a|b|c</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Last sitting began</source>
        <translation>Beginn der letzten Sitzung</translation>
    </message>
    <message>
        <source>Lava flows in</source>
        <translation>Lava fließt hinein</translation>
    </message>
    <message>
        <source>Lava squares next to it</source>
        <translation>Angrenzende Lavafelder</translation>
    </message>
    <message>
        <source>Least sacrifice for a gift</source>
        <translation>Mindestopfer für ein Geschenk</translation>
    </message>
    <message>
        <source>Least tries for a %1% chance that %2: %3. The chance is then %4.</source>
        <translation>Mindestzahl an Versuchen für eine Chance von %1 % auf „%2“: %3. Die Chance beträgt dann %4.</translation>
    </message>
    <message>
        <source>Least turns for a %1% chance that %2: %3. The chance is then %4.</source>
        <translation>Mindestzahl an Zügen für eine Chance von %1 % auf „%2“: %3. Die Chance beträgt dann %4.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Levitate</source>
        <translation>Schweben</translation>
    </message>
    <message>
        <source>Levitation or flight keeps you above the lava</source>
        <translation>Levitation oder Flug hält dich über der Lava</translation>
    </message>
    <message>
        <source>Levitation, flight or water walking keeps you above the water</source>
        <translation>Levitation, Flug oder Wasserlaufen hält dich über dem Wasser</translation>
    </message>
    <message>
        <source>Light it and throw it at the floor beside the water, from well away.</source>
        <translation>Zünde ihn an und wirf ihn aus sicherer Entfernung auf den Boden neben dem Wasser.</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Limbless</source>
        <translation>Ohne Gliedmaßen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Lines not understood: %1. The answers leave them out.</source>
        <translation>Nicht verstandene Zeilen: %1. Die Antworten lassen sie außer Acht.</translation>
    </message>
    <message>
        <source>Lines of your hero that were not read: %1.</source>
        <translation>Nicht gelesene Zeilen deines Helden: %1.</translation>
    </message>
    <message>
        <source>Lines that were not read</source>
        <translation>Nicht gelesene Zeilen</translation>
    </message>
    <message>
        <source>Listed as conveying</source>
        <translation>Verleiht laut Tabelle</translation>
    </message>
    <message>
        <source>Local time on the machine that runs the game</source>
        <translation>Ortszeit des Rechners, auf dem das Spiel läuft</translation>
    </message>
    <message>
        <source>Loss of hit points is left out.</source>
        <translation>Verlorene Trefferpunkte bleiben außer Acht.</translation>
    </message>
    <message>
        <source>Lowest price asked</source>
        <translation>Niedrigster verlangter Preis</translation>
    </message>
    <message>
        <source>Lowest price offered</source>
        <translation>Niedrigstes Angebot</translation>
    </message>
    <message>
        <source>Lua modules</source>
        <translation>Lua-Module</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Luck %1</source>
        <translation>Glück %1</translation>
    </message>
    <message>
        <source>Luck %1 nearly always shifts this roll by %2</source>
        <translation>Glück %1 verschiebt diesen Wurf fast immer um %2</translation>
    </message>
    <message>
        <source>Luck comes back when Friday the 13th ends</source>
        <translation>Das Glück kehrt zurück, wenn Freitag, der 13., endet</translation>
    </message>
    <message>
        <source>Luck from your starting gear is left out.</source>
        <translation>Glück aus deiner Startausrüstung bleibt außer Acht.</translation>
    </message>
    <message>
        <source>Luck gained</source>
        <translation>gewonnenes Glück</translation>
    </message>
    <message>
        <source>Luck keeps it dry</source>
        <translation>Glück hält es trocken</translation>
    </message>
    <message>
        <source>Luck lets you try to teleport</source>
        <translation>Das Glück erlaubt dir einen Teleportversuch</translation>
    </message>
    <message>
        <source>Luck lost</source>
        <translation>Verlorenes Glück</translation>
    </message>
    <message>
        <source>Luck moves by 1 whenever the turn counter reaches a multiple of %1</source>
        <translation>Das Glück ändert sich um 1, sooft der Zugzähler ein Vielfaches von %1 erreicht</translation>
    </message>
    <message>
        <source>Luck rises by 5/24 of that, up to 10, and bad Luck is wiped out</source>
        <translation>Das Glück steigt um 5/24 davon, bis 10, und Pech wird getilgt</translation>
    </message>
    <message>
        <source>Luck times out towards %1</source>
        <translation>Das Glück klingt in Richtung %1 ab</translation>
    </message>
    <message>
        <source>Luck without a luckstone&apos;s bonus, but with what the date or a fedora gave</source>
        <translation>Glück ohne den Bonus eines luckstone, aber mit dem, was das Datum oder ein fedora gab</translation>
    </message>
    <message>
        <source>Magic cancellation</source>
        <translation>Magieaufhebung</translation>
    </message>
    <message>
        <source>Magic fountain</source>
        <translation>Magischer Brunnen</translation>
    </message>
    <message>
        <source>Magic resistance</source>
        <translation>Magieresistenz</translation>
    </message>
    <message>
        <source>Magic resistance stops a polymorph trap</source>
        <translation>Magieresistenz hält eine Verwandlungsfalle auf</translation>
    </message>
    <message>
        <source>Makes no difference here</source>
        <translation>Macht hier keinen Unterschied</translation>
    </message>
    <message>
        <source>Many levels with water forbid it, the Castle among them.</source>
        <translation>Viele Ebenen mit Wasser verbieten es, darunter die Burg.</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>Markup</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Matters for eggs and cream pies</source>
        <translation>Wichtig bei Eiern und Sahnetorten</translation>
    </message>
    <message>
        <source>Matters when it can resist the scroll</source>
        <translation>Wichtig, wenn es der Schriftrolle widerstehen kann</translation>
    </message>
    <message>
        <source>Maximum hit points</source>
        <translation>Maximale Trefferpunkte</translation>
    </message>
    <message>
        <source>Maximum power</source>
        <translation>Maximale Energie</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>MediaWiki dump</source>
        <translation>MediaWiki-Dump</translation>
    </message>
    <message>
        <source>Melded scales</source>
        <translation>Verschmolzene Schuppen</translation>
    </message>
    <message>
        <source>Melding erodeproofs the suit</source>
        <translation>Das Verschmelzen macht die Rüstung erosionsfest</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Metal does not hinder this role&apos;s clerical spells</source>
        <translation>Metall behindert die Klerikerzauber dieser Rolle nicht</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Mitternacht</translation>
    </message>
    <message>
        <source>Midnight: the undead hit harder.</source>
        <translation>Mitternacht: Untote schlagen härter zu.</translation>
    </message>
    <message>
        <source>Moat squares next to it</source>
        <translation>Angrenzende Wassergrabenfelder</translation>
    </message>
    <message>
        <source>Monday</source>
        <translation>Montag</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Monster is cancelled</source>
        <translation>Das Monster ist annulliert</translation>
    </message>
    <message>
        <source>Monster&apos;s level</source>
        <translation>Stufe des Monsters</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Monsters that the scroll calls</source>
        <translation>Monster, die die Schriftrolle ruft</translation>
    </message>
    <message>
        <source>Monsters wake if Luck is negative</source>
        <translation>Bei negativem Glück wachen Monster auf</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Most likely, %1: %2, which is also the worst outcome.</source>
        <translation>Am wahrscheinlichsten: %1 – %2. Das ist zugleich das schlimmste Ergebnis.</translation>
    </message>
    <message>
        <source>Most likely, %1: %2.</source>
        <translation>Am wahrscheinlichsten: %1 – %2.</translation>
    </message>
    <message>
        <source>Most likely, %1: %2; at best, %3: %4; at worst, %5: %6.</source>
        <translation>Am wahrscheinlichsten: %1 – %2. Bestenfalls: %3 – %4. Schlimmstenfalls: %5 – %6.</translation>
    </message>
    <message>
        <source>Most likely, %1: %2; at worst, %3: %4.</source>
        <translation>Am wahrscheinlichsten: %1 – %2. Schlimmstenfalls: %3 – %4.</translation>
    </message>
    <message>
        <source>Most likely, %1: %2; none of the listed outcomes is harmful.</source>
        <translation>Am wahrscheinlichsten: %1 – %2. Keines der aufgeführten Ergebnisse ist schädlich.</translation>
    </message>
    <message>
        <source>My hero</source>
        <translation>Mein Held</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Benannt</translation>
    </message>
    <message>
        <source>Needed only for a quest artifact</source>
        <translation>Nur für ein Quest-Artefakt nötig</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Benötigt</translation>
    </message>
    <message>
        <source>Negative if it is hungry already</source>
        <translation>Negativ, wenn es schon hungrig ist</translation>
    </message>
    <message>
        <source>New hero</source>
        <translation>Neuer Held</translation>
    </message>
    <message>
        <source>New moon</source>
        <translation>Neumond</translation>
    </message>
    <message>
        <source>New moon: a cockatrice&apos;s hiss is far more dangerous.</source>
        <translation>Neumond: Das Zischen einer cockatrice ist weit gefährlicher.</translation>
    </message>
    <message>
        <source>New tab</source>
        <translation>Neuer Tab</translation>
    </message>
    <message>
        <source>Next link or field</source>
        <translation>Nächster Link oder nächstes Feld</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation>Nächster Bereich</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Night: gremlins can steal intrinsics, and were-creatures change sooner.</source>
        <translation>Nacht: Gremlins können Intrinsics stehlen, und Werwesen verwandeln sich eher.</translation>
    </message>
    <message>
        <source>No differences were found.</source>
        <translation>Es wurden keine Unterschiede gefunden.</translation>
    </message>
    <message>
        <source>No kelp is put on the Planes</source>
        <translation>Auf den Elementarebenen wird kein Seetang platziert</translation>
    </message>
    <message>
        <source>No monster whose death stops the moon has died.</source>
        <translation>Kein Monster, dessen Tod den Mond anhält, ist gestorben.</translation>
    </message>
    <message>
        <source>No number of tries gives a %1% chance that %2. Going on to the end gives %3.</source>
        <translation>Keine Zahl von Versuchen ergibt eine Chance von %1 % auf „%2“. Machst du bis zum Ende weiter, sind es %3.</translation>
    </message>
    <message>
        <source>No number of tries up to %3 gives a %1% chance that %2. The chance is then %4.</source>
        <translation>Keine Zahl von Versuchen bis %3 ergibt eine Chance von %1 % auf „%2“. Die Chance beträgt dann %4.</translation>
    </message>
    <message>
        <source>No number of turns up to %3 gives a %1% chance that %2. The chance is then %4.</source>
        <translation>Keine Zahl von Zügen bis %3 ergibt eine Chance von %1 % auf „%2“. Die Chance beträgt dann %4.</translation>
    </message>
    <message>
        <source>No prayer is accepted with negative Luck or an angry god</source>
        <translation>Bei negativem Glück oder zornigem Gott wird kein Gebet erhört</translation>
    </message>
    <message>
        <source>No species is genocided or extinct, and monsters that appear get no move.</source>
        <translation>Keine Art ist ausgerottet oder ausgestorben, und erscheinende Monster kommen nicht zum Zug.</translation>
    </message>
    <message>
        <source>No wish or sacrifice has changed the prayer timeout.</source>
        <translation>Kein Wunsch und kein Opfer hat die Gebetssperre verändert.</translation>
    </message>
    <message>
        <source>Normal size</source>
        <translation>Normale Größe</translation>
    </message>
    <message>
        <source>Not known for your hero, and so left at the default: %1.</source>
        <translation>Für deinen Helden nicht bekannt und daher auf der Vorgabe belassen: %1.</translation>
    </message>
    <message>
        <source>Not known: %1.</source>
        <translation>Nicht bekannt: %1.</translation>
    </message>
    <message>
        <source>Not on this page</source>
        <translation>Nicht auf dieser Seite</translation>
    </message>
    <message>
        <source>Not recognised</source>
        <translation>Nicht erkannt</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Nothing fills the Plane of Water</source>
        <translation>Nichts füllt die Elementarebene des Wassers</translation>
    </message>
    <message>
        <source>Nothing fits that price.</source>
        <translation>Zu diesem Preis passt nichts.</translation>
    </message>
    <message>
        <source>Nothing found in %1. Try fewer words, or another game.</source>
        <translation>In %1 wurde nichts gefunden. Versuche es mit weniger Wörtern oder einem anderen Spiel.</translation>
    </message>
    <message>
        <source>Nothing is genocided or extinct, and you have neither the Amulet nor aggravate monster.</source>
        <translation>Nichts ist ausgerottet oder ausgestorben, und du hast weder das Amulett noch aggravate monster.</translation>
    </message>
    <message>
        <source>Nothing is left over lava</source>
        <translation>Über Lava bleibt nichts zurück</translation>
    </message>
    <message>
        <source>Nothing leaves a corpse on the Rogue level</source>
        <translation>Auf der Rogue-Ebene hinterlässt nichts eine Leiche</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Now and next, on your clock (%1)</source>
        <translation>Jetzt und demnächst, nach deiner Uhr (%1)</translation>
    </message>
    <message>
        <source>Nutrition</source>
        <translation>Nährwert</translation>
    </message>
    <message>
        <source>Observed: this rule agrees with counts from the real game.</source>
        <translation>Beobachtet: Diese Regel stimmt mit Zählungen aus dem echten Spiel überein.</translation>
    </message>
    <message>
        <source>Occasion</source>
        <translation>Anlass</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Odds are compared for sample questions only. Ask your own question in both games to be sure.</source>
        <translation>Chancen werden nur für Beispielfragen verglichen. Stelle deine eigene Frage in beiden Spielen, um sicherzugehen.</translation>
    </message>
    <message>
        <source>Offered %1</source>
        <translation>Geboten: %1</translation>
    </message>
    <message>
        <source>Offers, if selling</source>
        <translation>Angebote beim Verkauf</translation>
    </message>
    <message>
        <source>Official releases</source>
        <translation>Offizielle Versionen</translation>
    </message>
    <message>
        <source>On a full-moon night a canine spurns food</source>
        <translation>In einer Vollmondnacht verschmäht ein Hundeartiger das Futter</translation>
    </message>
    <message>
        <source>On a full-moon night it only howls</source>
        <translation>In einer Vollmondnacht heult es nur</translation>
    </message>
    <message>
        <source>On the game&apos;s machine it is %1 (%2). The moon&apos;s phase is %3, and a game started now has base Luck %4.</source>
        <translation>Auf dem Spielrechner ist es %1 (%2). Mondphase: %3. Ein jetzt begonnenes Spiel hat Basisglück %4.</translation>
    </message>
    <message>
        <source>Once you are a dragon, you read no more of the scrolls.</source>
        <translation>Sobald du ein Drache bist, liest du keine der Schriftrollen mehr.</translation>
    </message>
    <message>
        <source>Once you are held, neither armor nor levitation helps</source>
        <translation>Wirst du erst festgehalten, helfen weder Rüstung noch Levitation</translation>
    </message>
    <message>
        <source>One of your unidentified items may be: %1.</source>
        <translation>Einer deiner nicht identifizierten Gegenstände könnte sein: %1.</translation>
    </message>
    <message>
        <source>One push moves one boulder onto an empty square.</source>
        <translation>Ein Schub bewegt einen Felsbrocken auf ein leeres Feld.</translation>
    </message>
    <message>
        <source>One wrap attack hits, from the water, while you are on land.</source>
        <translation>Ein Umschlingungsangriff trifft aus dem Wasser, während du an Land bist.</translation>
    </message>
    <message>
        <source>Only a magical bag or a wand of cancellation sets it off</source>
        <translation>Nur ein magischer Beutel oder ein wand of cancellation löst es aus</translation>
    </message>
    <message>
        <source>Only adult dragons leave scales</source>
        <translation>Nur erwachsene Drachen hinterlassen Schuppen</translation>
    </message>
    <message>
        <source>Only against</source>
        <translation>Nur gegen</translation>
    </message>
    <message>
        <source>Only armor and weapons take an enchantment</source>
        <translation>Nur Rüstungen und Waffen nehmen eine Verzauberung an</translation>
    </message>
    <message>
        <source>Only cavemen and orcs may eat their own race</source>
        <translation>Nur Höhlenmenschen und Orks dürfen die eigene Rasse essen</translation>
    </message>
    <message>
        <source>Only fire and cold change this terrain</source>
        <translation>Nur Feuer und Kälte verändern dieses Gelände</translation>
    </message>
    <message>
        <source>Only fire melts the ice.</source>
        <translation>Nur Feuer schmilzt das Eis.</translation>
    </message>
    <message>
        <source>Only kinds that you have ruled out fit.</source>
        <translation>Es passen nur Arten, die du ausgeschlossen hast.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen …</translation>
    </message>
    <message>
        <source>Open in a new tab</source>
        <translation>In neuem Tab öffnen</translation>
    </message>
    <message>
        <source>Or until a dragon comes or the throne is exhausted</source>
        <translation>Oder bis ein Drache kommt oder der Thron erschöpft ist</translation>
    </message>
    <message>
        <source>Or until it explodes</source>
        <translation>Oder bis zur Explosion</translation>
    </message>
    <message>
        <source>Or until the djinni comes out</source>
        <translation>Oder bis der Dschinn herauskommt</translation>
    </message>
    <message>
        <source>Or until the fountain is gone</source>
        <translation>Oder bis der Brunnen weg ist</translation>
    </message>
    <message>
        <source>Or until the ring comes up</source>
        <translation>Oder bis der Ring auftaucht</translation>
    </message>
    <message>
        <source>Or until the sink becomes a fountain</source>
        <translation>Oder bis das Spülbecken zum Brunnen wird</translation>
    </message>
    <message>
        <source>Or until the throne vanishes</source>
        <translation>Oder bis der Thron verschwindet</translation>
    </message>
    <message>
        <source>Other carried items that are not fully known count as uncursed, and as the heaviest kind that they may be.</source>
        <translation>Andere nicht vollständig bekannte Gegenstände im Inventar gelten als nicht verflucht und als die schwerste mögliche Art.</translation>
    </message>
    <message>
        <source>Other formats</source>
        <translation>Andere Formate</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Pages: %1 of %2</source>
        <translation>Seiten: %1 von %2</translation>
    </message>
    <message>
        <source>Paste a page&apos;s wikitext here.</source>
        <translation>Füge hier den Wikitext einer Seite ein.</translation>
    </message>
    <message>
        <source>Paste or describe your hero, and the answers appear here. Every what-if question then starts from this hero.</source>
        <translation>Füge deinen Helden ein oder beschreibe ihn, dann erscheinen hier die Antworten. Jede Was-wäre-wenn-Frage geht dann von diesem Helden aus.</translation>
    </message>
    <message>
        <source>Paste your inventory, see your risks</source>
        <translation>Inventar einfügen, Risiken sehen</translation>
    </message>
    <message>
        <source>Paste your inventory, your status lines or a whole dumplog here.</source>
        <translation>Füge hier dein Inventar, deine Statuszeilen oder ein ganzes Dumplog ein.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Penalty for %1: %2</source>
        <translation>Malus für %1: %2</translation>
    </message>
    <message>
        <source>Pin this answer</source>
        <translation>Diese Antwort anheften</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Angeheftet: %1</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
    <message>
        <source>Points that the scroll is worth</source>
        <translation>Punkte, die die Schriftrolle bringt</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Vergiftet</translation>
    </message>
    <message>
        <source>Polymorphed into</source>
        <translation>Verwandelt in</translation>
    </message>
    <message>
        <source>Pools next to it</source>
        <translation>Angrenzende Teiche</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>Tränke</translation>
    </message>
    <message>
        <source>Precaution</source>
        <translation>Vorkehrung</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Vorheriger Monat</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Vorheriger Tab</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Price identification</source>
        <translation>Preisidentifikation</translation>
    </message>
    <message>
        <source>Price tables</source>
        <translation>Preistabellen</translation>
    </message>
    <message>
        <source>Prices of unidentified items of the class %1, at Charisma %2</source>
        <translation>Preise nicht identifizierter Gegenstände der Klasse %1 bei Charisma %2</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Protection from shape changers holds it in human shape</source>
        <translation>Schutz vor Gestaltwandlern hält es in Menschengestalt</translation>
    </message>
    <message>
        <source>Protection from shape changers keeps the help away</source>
        <translation>Schutz vor Gestaltwandlern hält die Hilfe fern</translation>
    </message>
    <message>
        <source>Punished</source>
        <translation>Bestraft</translation>
    </message>
    <message>
        <source>Put %1 in %2</source>
        <translation>In %2 stecken: %1</translation>
    </message>
    <message>
        <source>Put %1 in an oilskin sack</source>
        <translation>In einen oilskin sack stecken: %1</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Quest artifact</source>
        <translation>Quest-Artefakt</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rasse</translation>
    </message>
    <message>
        <source>Ranges and cases span whatever is unknown: curse status, identity and status.</source>
        <translation>Spannen und Fälle decken alles Unbekannte ab: Fluchstatus, Identität und Zustand.</translation>
    </message>
    <message>
        <source>Read while confused, any scroll turns scales into a shield</source>
        <translation>Verwirrt gelesen, macht jede Schriftrolle aus Schuppen einen Schild</translation>
    </message>
    <message>
        <source>Read while confused, the scroll only gives or takes erodeproofing</source>
        <translation>Verwirrt gelesen, gibt oder nimmt die Schriftrolle nur den Erosionsschutz</translation>
    </message>
    <message>
        <source>Read: this rule was read from the game&apos;s source, and not checked against play.</source>
        <translation>Gelesen: Diese Regel wurde dem Quelltext des Spiels entnommen und nicht im Spiel überprüft.</translation>
    </message>
    <message>
        <source>Recharges</source>
        <translation>Aufladungen</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Einzelnachweise</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove any curse from %1</source>
        <translation>Einen etwaigen Fluch von %1 nehmen</translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation>Lesezeichen entfernen</translation>
    </message>
    <message>
        <source>Remove the saved hero %1?</source>
        <translation>Den gespeicherten Helden %1 entfernen?</translation>
    </message>
    <message>
        <source>Reopen closed tab</source>
        <translation>Geschlossenen Tab wieder öffnen</translation>
    </message>
    <message>
        <source>Replace the saved hero %1?</source>
        <translation>Den gespeicherten Helden %1 ersetzen?</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Resistances</source>
        <translation>Resistenzen</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Ergebnis: %1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Revived before</source>
        <translation>Schon einmal wiederbelebt</translation>
    </message>
    <message>
        <source>Ride a flying steed</source>
        <translation>Ein fliegendes Reittier reiten</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Rolls within one go:</source>
        <translation>Würfe innerhalb eines Versuchs:</translation>
    </message>
    <message>
        <source>Rows: %1 of %2</source>
        <translation>Zeilen: %1 von %2</translation>
    </message>
    <message>
        <source>Rusty, burnt or cracked</source>
        <translation>Rostig, verbrannt oder gesprungen</translation>
    </message>
    <message>
        <source>Sacks around it</source>
        <translation>Säcke darum herum</translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation>Samstag</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save a year as .ics…</source>
        <translation>Ein Jahr als .ics speichern …</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Als PNG speichern …</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter …</translation>
    </message>
    <message>
        <source>Save question</source>
        <translation>Frage speichern</translation>
    </message>
    <message>
        <source>Saved heroes</source>
        <translation>Gespeicherte Helden</translation>
    </message>
    <message>
        <source>Saved questions</source>
        <translation>Gespeicherte Fragen</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
    <message>
        <source>Saving gives back what Friday the 13th took</source>
        <translation>Speichern gibt zurück, was Freitag, der 13., genommen hat</translation>
    </message>
    <message>
        <source>Saving takes back the full moon&apos;s Luck</source>
        <translation>Speichern nimmt das Glück des Vollmonds zurück</translation>
    </message>
    <message>
        <source>Scales become mail, and gain a point only from a blessed scroll</source>
        <translation>Schuppen werden zum Panzer und gewinnen nur durch eine gesegnete Schriftrolle einen Punkt</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Schriftrolle</translation>
    </message>
    <message>
        <source>Scrolls</source>
        <translation>Schriftrollen</translation>
    </message>
    <message>
        <source>Scrolls, spellbooks and potions outside a container may burn.</source>
        <translation>Schriftrollen, Zauberbücher und Tränke außerhalb eines Behälters können verbrennen.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search names, messages and questions (%1)</source>
        <translation>Namen, Meldungen und Fragen suchen (%1)</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>Siehe auch</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Verkauf</translation>
    </message>
    <message>
        <source>Sell, low offer</source>
        <translation>Verkauf, niedriges Angebot</translation>
    </message>
    <message>
        <source>She blesses the sword of a lawful hero, and curses any other</source>
        <translation>Sie segnet das Schwert eines rechtschaffenen Helden und verflucht jedes andere</translation>
    </message>
    <message>
        <source>Shopkeepers offer half, or a third to tourists and dunces</source>
        <translation>Händler bieten die Hälfte, Touristen und Dummköpfen ein Drittel</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Show all %1 rows</source>
        <translation>Alle %1 Zeilen anzeigen</translation>
    </message>
    <message>
        <source>Show that answer</source>
        <translation>Diese Antwort anzeigen</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Fertigkeit</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Slot letter</source>
        <translation>Inventarbuchstabe</translation>
    </message>
    <message>
        <source>Slots dropped at random until the load is light enough</source>
        <translation>Zufällig abgeworfene Stapel, bis die Last leicht genug ist</translation>
    </message>
    <message>
        <source>Snare it with a bullwhip</source>
        <translation>Mit einer bullwhip angeln</translation>
    </message>
    <message>
        <source>Snaring needs Dexterity 15, or 6 for an Archeologist, and more when fumbling</source>
        <translation>Das Angeln erfordert Geschicklichkeit 15, für Archäologen 6, und bei Ungeschick mehr</translation>
    </message>
    <message>
        <source>Snaring needs levitation</source>
        <translation>Das Angeln erfordert Levitation</translation>
    </message>
    <message>
        <source>So high an enchantment still gains a point</source>
        <translation>Eine so hohe Verzauberung steigt trotzdem um einen Punkt</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Nach dieser Spalte sortieren</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Laut</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Spell level</source>
        <translation>Zaubergrad</translation>
    </message>
    <message>
        <source>Spell school</source>
        <translation>Zauberschule</translation>
    </message>
    <message>
        <source>Spellbooks</source>
        <translation>Zauberbücher</translation>
    </message>
    <message>
        <source>Spoilers for %1, worked out from the game&apos;s own rules.</source>
        <translation>Spoiler für %1, berechnet nach den Regeln des Spiels selbst.</translation>
    </message>
    <message>
        <source>Stack of</source>
        <translation>Stapelgröße</translation>
    </message>
    <message>
        <source>Stacks inside</source>
        <translation>Stapel darin</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Step in and crawl out</source>
        <translation>Hineingehen und herauskriechen</translation>
    </message>
    <message>
        <source>Stoning leaves a statue, and no scales</source>
        <translation>Versteinerung hinterlässt eine Statue und keine Schuppen</translation>
    </message>
    <message>
        <source>Stoning takes a few turns, in which it can be cured.</source>
        <translation>Die Versteinerung dauert einige Züge, in denen sie geheilt werden kann.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Strength beyond 18</source>
        <translation>Stärke über 18</translation>
    </message>
    <message>
        <source>Strength rises</source>
        <translation>Die Stärke steigt</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Suit under the scales</source>
        <translation>Rüstung unter den Schuppen</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation>Sonntag</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Wertereihe</translation>
    </message>
    <message>
        <source>Swims</source>
        <translation>Schwimmt</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>System shock: a roll of 0 to 19 beats your Constitution</source>
        <translation>Systemschock: Ein Wurf von 0 bis 19 übertrifft deine Konstitution</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabs</translation>
    </message>
    <message>
        <source>Tameness</source>
        <translation>Zahmheit</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleportieren</translation>
    </message>
    <message>
        <source>Teleport it away</source>
        <translation>Wegteleportieren</translation>
    </message>
    <message>
        <source>Teleporting at will needs experience level %1</source>
        <translation>Willentliches Teleportieren erfordert Erfahrungsstufe %1</translation>
    </message>
    <message>
        <source>Teleporting at will takes enough experience, power, Strength and food.</source>
        <translation>Willentliches Teleportieren erfordert genug Erfahrung, Energie, Stärke und Nahrung.</translation>
    </message>
    <message>
        <source>Teleporting needs %1 power</source>
        <translation>Teleportieren erfordert %1 Energie</translation>
    </message>
    <message>
        <source>Teleporting needs Strength %1</source>
        <translation>Teleportieren erfordert Stärke %1</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Terrain: %1. Place: %2.</source>
        <translation>Gelände: %1. Ort: %2.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>That artifact does not exist yet.</source>
        <translation>Dieses Artefakt existiert noch nicht.</translation>
    </message>
    <message>
        <source>That dragon is genocided</source>
        <translation>Dieser Drache ist ausgerottet</translation>
    </message>
    <message>
        <source>That food cannot make peace with this monster</source>
        <translation>Dieses Futter kann dieses Monster nicht besänftigen</translation>
    </message>
    <message>
        <source>That is more than the limit of %1.</source>
        <translation>Das überschreitet die Grenze von %1.</translation>
    </message>
    <message>
        <source>The 50 of 18/50; 100 for 18/**</source>
        <translation>Die 50 von 18/50; 100 für 18/**</translation>
    </message>
    <message>
        <source>The Amulet and the invocation items are not buried, and need no digging.</source>
        <translation>Das Amulett und die Gegenstände für das Ritual werden nicht begraben und müssen nicht ausgegraben werden.</translation>
    </message>
    <message>
        <source>The Amulet of Yendor may stop the teleport.</source>
        <translation>Das Amulet of Yendor kann die Teleportation verhindern.</translation>
    </message>
    <message>
        <source>The Amulet of Yendor stops the teleport</source>
        <translation>Das Amulet of Yendor verhindert die Teleportation</translation>
    </message>
    <message>
        <source>The Lady of the Lake notices</source>
        <translation>Die Herrin vom See wird aufmerksam</translation>
    </message>
    <message>
        <source>The altar is your own god&apos;s, who is not angry, and your prayer timeout is 0.</source>
        <translation>Der Altar gehört deinem eigenen Gott, der nicht zornig ist, und deine Gebetssperre ist 0.</translation>
    </message>
    <message>
        <source>The amulet of life saving undoes the death</source>
        <translation>Das amulet of life saving macht den Tod rückgängig</translation>
    </message>
    <message>
        <source>The answer depends on what you do not know about your items.</source>
        <translation>Die Antwort hängt davon ab, was du über deine Gegenstände nicht weißt.</translation>
    </message>
    <message>
        <source>The armor has no object property.</source>
        <translation>Die Rüstung hat keine Objekteigenschaft.</translation>
    </message>
    <message>
        <source>The armor is of its usual material, and has no object property.</source>
        <translation>Die Rüstung besteht aus ihrem üblichen Material und hat keine Objekteigenschaft.</translation>
    </message>
    <message>
        <source>The beast takes over, with 1 chance in %1 on each turn</source>
        <translation>Das Tier bricht durch, in jedem Zug mit einer Chance von 1 von %1</translation>
    </message>
    <message>
        <source>The blows themselves, and its chance to change on every turn, are left out.</source>
        <translation>Die Schläge selbst und seine Verwandlungschance in jedem Zug bleiben außer Acht.</translation>
    </message>
    <message>
        <source>The boulder fills the square</source>
        <translation>Der Felsbrocken füllt das Feld</translation>
    </message>
    <message>
        <source>The box has no name.</source>
        <translation>Die Infobox hat keinen Namen.</translation>
    </message>
    <message>
        <source>The brain feeds yours</source>
        <translation>Das Gehirn nährt deines</translation>
    </message>
    <message>
        <source>The cell spans several columns.</source>
        <translation>Die Zelle erstreckt sich über mehrere Spalten.</translation>
    </message>
    <message>
        <source>The chances are for an item made at random outside Gehennom, and unchanged since.</source>
        <translation>Die Chancen gelten für einen außerhalb von Gehennom zufällig erzeugten und seither unveränderten Gegenstand.</translation>
    </message>
    <message>
        <source>The cloak comes undone and falls</source>
        <translation>Der Umhang löst sich und fällt herab</translation>
    </message>
    <message>
        <source>The clock stands still meanwhile.</source>
        <translation>Die Uhr steht währenddessen still.</translation>
    </message>
    <message>
        <source>The command in the comment no longer makes this table.</source>
        <translation>Der Befehl im Kommentar erzeugt diese Tabelle nicht mehr.</translation>
    </message>
    <message>
        <source>The container keeps the water out</source>
        <translation>Der Behälter hält das Wasser ab</translation>
    </message>
    <message>
        <source>The container lets the water in</source>
        <translation>Der Behälter lässt das Wasser hinein</translation>
    </message>
    <message>
        <source>The corpse gives energy</source>
        <translation>Die Leiche gibt Energie</translation>
    </message>
    <message>
        <source>The corpse is acidic</source>
        <translation>Die Leiche ist ätzend</translation>
    </message>
    <message>
        <source>The corpse is less than 50 turns old.</source>
        <translation>Die Leiche ist weniger als 50 Züge alt.</translation>
    </message>
    <message>
        <source>The corpse is whole and fresh, not of your own race, and was never a pet.</source>
        <translation>Die Leiche ist ganz und frisch, nicht von deiner Rasse und war nie ein Haustier.</translation>
    </message>
    <message>
        <source>The corpse is whole, and has never been on ice or found rotten.</source>
        <translation>Die Leiche ist ganz, lag nie auf Eis und hat sich nie als verdorben erwiesen.</translation>
    </message>
    <message>
        <source>The corpse is worth its difficulty and one more: %1</source>
        <translation>Die Leiche ist ihre Schwierigkeit plus eins wert: %1</translation>
    </message>
    <message>
        <source>The count is granted: a d6 beats it</source>
        <translation>Die Anzahl wird gewährt: Ein d6 übertrifft sie</translation>
    </message>
    <message>
        <source>The courtier is a dragon</source>
        <translation>Der Höfling ist ein Drache</translation>
    </message>
    <message>
        <source>The curse blinds if Luck is positive, and otherwise falls on the pack</source>
        <translation>Bei positivem Glück blendet der Fluch, sonst trifft er das Inventar</translation>
    </message>
    <message>
        <source>The cursed container leaks</source>
        <translation>Der verfluchte Behälter ist undicht</translation>
    </message>
    <message>
        <source>The damage kills you</source>
        <translation>Der Schaden tötet dich</translation>
    </message>
    <message>
        <source>The demon is grateful: 20 less the depth, in 100</source>
        <translation>Der Dämon ist dankbar: 20 minus Tiefe, von 100</translation>
    </message>
    <message>
        <source>The dish washer, once for each sink</source>
        <translation>Der Tellerwäscher, einmal je Spülbecken</translation>
    </message>
    <message>
        <source>The djinni has come out</source>
        <translation>Der Dschinn ist herausgekommen</translation>
    </message>
    <message>
        <source>The djinni&apos;s mood</source>
        <translation>Die Laune des Dschinns</translation>
    </message>
    <message>
        <source>The dragon carries nothing, and is neither a clone nor a shapeshifter.</source>
        <translation>Der Drache trägt nichts bei sich und ist weder Klon noch Gestaltwandler.</translation>
    </message>
    <message>
        <source>The dragon is neither tame nor summoned: a pet leaves no scales in this game.</source>
        <translation>Der Drache ist weder zahm noch beschworen: Ein Haustier hinterlässt in diesem Spiel keine Schuppen.</translation>
    </message>
    <message>
        <source>The dragon leaves scales</source>
        <translation>Der Drache hinterlässt Schuppen</translation>
    </message>
    <message>
        <source>The dragon was not summoned: a summoned one leaves nothing in this game.</source>
        <translation>Der Drache wurde nicht beschworen: Ein beschworener hinterlässt in diesem Spiel nichts.</translation>
    </message>
    <message>
        <source>The drain backs up, with a ring the first time</source>
        <translation>Der Abfluss staut zurück, beim ersten Mal mit einem Ring</translation>
    </message>
    <message>
        <source>The enchantment is granted</source>
        <translation>Die Verzauberung wird gewährt</translation>
    </message>
    <message>
        <source>The enchantment is not known, and is taken to be +0, for: %1.</source>
        <translation>Die Verzauberung ist unbekannt und wird als +0 angenommen bei: %1.</translation>
    </message>
    <message>
        <source>The form expires, or you ask for this one in a second, controlled polymorph</source>
        <translation>Die Gestalt läuft ab, oder du wählst diese in einer zweiten, kontrollierten Verwandlung</translation>
    </message>
    <message>
        <source>The fountain dries up</source>
        <translation>Der Brunnen versiegt</translation>
    </message>
    <message>
        <source>The fountain is not in a town, and has not yet given a gem or coins.</source>
        <translation>Der Brunnen steht nicht in einer Stadt und hat noch keinen Edelstein und keine Münzen hergegeben.</translation>
    </message>
    <message>
        <source>The full moon adds 1 to Luck</source>
        <translation>Der Vollmond erhöht das Glück um 1</translation>
    </message>
    <message>
        <source>The full moon&apos;s Luck ends with it</source>
        <translation>Das Glück des Vollmonds endet mit ihm</translation>
    </message>
    <message>
        <source>The game has more than one %1, and the row fits none of them.</source>
        <translation>Im Spiel gibt es %1 mehrfach, und die Zeile passt zu keinem Eintrag.</translation>
    </message>
    <message>
        <source>The game is now %1.</source>
        <translation>Das Spiel ist jetzt %1.</translation>
    </message>
    <message>
        <source>The game keeps a holiday: %1</source>
        <translation>Das Spiel begeht einen Feiertag: %1</translation>
    </message>
    <message>
        <source>The game lists what a corpse conveys, but eating it may give none of that, and may not be safe.</source>
        <translation>Das Spiel führt auf, was eine Leiche verleiht, aber sie zu essen bringt vielleicht nichts davon und kann gefährlich sein.</translation>
    </message>
    <message>
        <source>The game makes no such item at random, so the kinds that fit count as equally likely.</source>
        <translation>Das Spiel erzeugt keinen solchen Gegenstand zufällig, daher gelten die passenden Arten als gleich wahrscheinlich.</translation>
    </message>
    <message>
        <source>The game was started or restored on that date, since it looks at the calendar only then.</source>
        <translation>Das Spiel wurde an diesem Tag begonnen oder geladen, denn nur dann schaut es auf den Kalender.</translation>
    </message>
    <message>
        <source>The game&apos;s moon is full on %1</source>
        <translation>Am %1 ist im Spiel Vollmond</translation>
    </message>
    <message>
        <source>The game&apos;s moon is new on %1</source>
        <translation>Am %1 ist im Spiel Neumond</translation>
    </message>
    <message>
        <source>The game&apos;s moon is not full on %1</source>
        <translation>Am %1 ist im Spiel kein Vollmond</translation>
    </message>
    <message>
        <source>The game&apos;s moon is not new on %1</source>
        <translation>Am %1 ist im Spiel kein Neumond</translation>
    </message>
    <message>
        <source>The game&apos;s moon, and Fridays the 13th</source>
        <translation>Der Mond des Spiels und Freitag, der 13.</translation>
    </message>
    <message>
        <source>The grease keeps the water off, but washes away</source>
        <translation>Das Fett hält das Wasser ab, wird aber abgewaschen</translation>
    </message>
    <message>
        <source>The grease washes off</source>
        <translation>Das Fett wird abgewaschen</translation>
    </message>
    <message>
        <source>The grease wears off</source>
        <translation>Das Fett reibt sich ab</translation>
    </message>
    <message>
        <source>The hiss petrifies</source>
        <translation>Das Zischen versteinert</translation>
    </message>
    <message>
        <source>The intrinsics listed are permanent and are all that you have.</source>
        <translation>Die aufgeführten Intrinsics sind dauerhaft und deine einzigen.</translation>
    </message>
    <message>
        <source>The item has at least one charge.</source>
        <translation>Der Gegenstand hat mindestens eine Ladung.</translation>
    </message>
    <message>
        <source>The item is light and alone on its square, with land all around.</source>
        <translation>Der Gegenstand ist leicht und liegt allein auf seinem Feld, ringsum ist Land.</translation>
    </message>
    <message>
        <source>The item is worth %1</source>
        <translation>Der Gegenstand ist %1 wert</translation>
    </message>
    <message>
        <source>The item rusts</source>
        <translation>Der Gegenstand rostet</translation>
    </message>
    <message>
        <source>The kick has an effect</source>
        <translation>Der Tritt hat eine Wirkung</translation>
    </message>
    <message>
        <source>The kind of lycanthropy</source>
        <translation>Die Art der Lykanthropie</translation>
    </message>
    <message>
        <source>The lamp is wielded and still holds its djinni, which has room to appear.</source>
        <translation>Du hältst die Lampe in der Hand, ihr Dschinn ist noch darin und hat Platz zum Erscheinen.</translation>
    </message>
    <message>
        <source>The last prayer set a timeout of %1 or less</source>
        <translation>Das letzte Gebet setzte eine Sperre von höchstens %1</translation>
    </message>
    <message>
        <source>The last prayer succeeded, brought no special favor and came before turn 100,000.</source>
        <translation>Das letzte Gebet war erfolgreich, brachte keine besondere Gunst und lag vor Zug 100.000.</translation>
    </message>
    <message>
        <source>The last prayer, or the start if you have never prayed</source>
        <translation>Das letzte Gebet oder der Spielbeginn, falls du nie gebetet hast</translation>
    </message>
    <message>
        <source>The last sitting ended on the day that it began.</source>
        <translation>Die letzte Sitzung endete an dem Tag, an dem sie begann.</translation>
    </message>
    <message>
        <source>The level forbids teleporting</source>
        <translation>Die Ebene verbietet Teleportation</translation>
    </message>
    <message>
        <source>The luck items carried keep bad Luck from timing out</source>
        <translation>Die mitgeführten Glücksbringer verhindern, dass Pech abklingt</translation>
    </message>
    <message>
        <source>The luck items carried keep good Luck from timing out</source>
        <translation>Die mitgeführten Glücksbringer verhindern, dass Glück abklingt</translation>
    </message>
    <message>
        <source>The machine that runs the game shows the same time as this one: %1.</source>
        <translation>Der Rechner, auf dem das Spiel läuft, zeigt dieselbe Zeit wie dieser: %1.</translation>
    </message>
    <message>
        <source>The magic reaches the bag through any sacks</source>
        <translation>Die Magie erreicht den Beutel durch alle Säcke hindurch</translation>
    </message>
    <message>
        <source>The magic works</source>
        <translation>Die Magie wirkt</translation>
    </message>
    <message>
        <source>The marker runs out</source>
        <translation>Der Marker geht aus</translation>
    </message>
    <message>
        <source>The moat flows in</source>
        <translation>Der Wassergraben fließt hinein</translation>
    </message>
    <message>
        <source>The monster is awake and able to move, and you are not confused.</source>
        <translation>Das Monster ist wach und kann sich bewegen, und du bist nicht verwirrt.</translation>
    </message>
    <message>
        <source>The monster is of level %1; it would resist more often at a higher one.</source>
        <translation>Das Monster hat Stufe %1; auf einer höheren würde es öfter widerstehen.</translation>
    </message>
    <message>
        <source>The monster&apos;s first attack that does ordinary damage hits, without a weapon.</source>
        <translation>Der erste Angriff des Monsters mit gewöhnlichem Schaden trifft, ohne Waffe.</translation>
    </message>
    <message>
        <source>The moon and Friday the 13th are fixed when a game is started or restored, and hold until the next restore. Night and midnight are read from the clock all the time. The game&apos;s moon is not the sky&apos;s.</source>
        <translation>Mond und Freitag, der 13., werden beim Starten oder Laden eines Spiels festgelegt und gelten bis zum nächsten Laden. Nacht und Mitternacht werden laufend von der Uhr abgelesen. Der Mond des Spiels ist nicht der am Himmel.</translation>
    </message>
    <message>
        <source>The moon does not hinder taming by magic</source>
        <translation>Der Mond behindert magisches Zähmen nicht</translation>
    </message>
    <message>
        <source>The more water is left round the pit, the likelier it floods, with you in it.</source>
        <translation>Je mehr Wasser um die Grube bleibt, desto eher läuft sie voll, mit dir darin.</translation>
    </message>
    <message>
        <source>The new form fits the armor</source>
        <translation>Die neue Gestalt passt in die Rüstung</translation>
    </message>
    <message>
        <source>The number of items dropped is left out: for this pack it takes too much work.</source>
        <translation>Die Zahl der fallen gelassenen Gegenstände fehlt: Für dieses Inventar ist sie zu aufwendig zu berechnen.</translation>
    </message>
    <message>
        <source>The nurse cures that by the end of the meal</source>
        <translation>Die nurse heilt das bis zum Ende der Mahlzeit</translation>
    </message>
    <message>
        <source>The object is made with a minus</source>
        <translation>Der Gegenstand entsteht mit einem Minus</translation>
    </message>
    <message>
        <source>The object is made with a plus of its own</source>
        <translation>Der Gegenstand entsteht mit einem eigenen Plus</translation>
    </message>
    <message>
        <source>The object may be made with a minus</source>
        <translation>Der Gegenstand kann mit einem Minus entstehen</translation>
    </message>
    <message>
        <source>The odds are for each boulder.</source>
        <translation>Die Chance gilt je Felsbrocken.</translation>
    </message>
    <message>
        <source>The odds are for each try.</source>
        <translation>Die Chance gilt je Versuch.</translation>
    </message>
    <message>
        <source>The oilskin cloak keeps the body armor dry</source>
        <translation>Der oilskin cloak hält die Körperrüstung trocken</translation>
    </message>
    <message>
        <source>The pack is in the order given, worn things first. Containers are empty, food is whole, and an iron ball that you are chained to is on the ground.</source>
        <translation>Das Inventar hat die angegebene Reihenfolge, Angelegtes zuerst. Behälter sind leer, Nahrung ist nicht angebissen, und eine Eisenkugel, an die du gekettet bist, liegt am Boden.</translation>
    </message>
    <message>
        <source>The poison takes effect</source>
        <translation>Das Gift wirkt</translation>
    </message>
    <message>
        <source>The pools flow in</source>
        <translation>Die Teiche fließen hinein</translation>
    </message>
    <message>
        <source>The potion shatters</source>
        <translation>Der Trank zerbricht</translation>
    </message>
    <message>
        <source>The present enchantment allows a die of %1</source>
        <translation>Die jetzige Verzauberung ergibt die Würfelgröße %1</translation>
    </message>
    <message>
        <source>The present hero has changes that are not saved. Discard them?</source>
        <translation>Der aktuelle Held hat ungespeicherte Änderungen. Verwerfen?</translation>
    </message>
    <message>
        <source>The price is for the whole stack.</source>
        <translation>Der Preis gilt für den ganzen Stapel.</translation>
    </message>
    <message>
        <source>The quest leader has been killed</source>
        <translation>Der Quest-Anführer wurde getötet</translation>
    </message>
    <message>
        <source>The report lists what you still need to check yourself.</source>
        <translation>Der Bericht nennt, was du noch selbst prüfen musst.</translation>
    </message>
    <message>
        <source>The rest is too long to show; the odds count all of it.</source>
        <translation>Der Rest ist zu lang für die Anzeige; die Chancen berücksichtigen alles.</translation>
    </message>
    <message>
        <source>The ring explodes: 1 in 7 for each plus, and always at -5 or lower</source>
        <translation>Der Ring explodiert: 1 von 7 je Pluspunkt, und immer bei -5 oder weniger</translation>
    </message>
    <message>
        <source>The row has more cells than the table has headings.</source>
        <translation>Die Zeile hat mehr Zellen, als die Tabelle Überschriften hat.</translation>
    </message>
    <message>
        <source>The row is about another game.</source>
        <translation>Die Zeile betrifft ein anderes Spiel.</translation>
    </message>
    <message>
        <source>The scales meld onto the suit, which is uncursed and gains no enchantment</source>
        <translation>Die Schuppen verschmelzen mit der Rüstung, die entflucht wird und keine Verzauberung gewinnt</translation>
    </message>
    <message>
        <source>The scales refuse to meld onto this artifact, and nothing changes</source>
        <translation>Die Schuppen verschmelzen nicht mit diesem Artefakt, und nichts ändert sich</translation>
    </message>
    <message>
        <source>The scroll changes its kind and leaves its enchantment</source>
        <translation>Die Schriftrolle ändert die Art und lässt die Verzauberung, wie sie ist</translation>
    </message>
    <message>
        <source>The scroll goes to the scales, and the results are theirs.</source>
        <translation>Die Schriftrolle wirkt auf die Schuppen, und die Ergebnisse gelten für diese.</translation>
    </message>
    <message>
        <source>The scroll goes to the scales, and the results are those of the suit under them.</source>
        <translation>Die Schriftrolle wirkt auf die Schuppen, und die Ergebnisse gelten für die Rüstung darunter.</translation>
    </message>
    <message>
        <source>The scroll is unidentified</source>
        <translation>Die Schriftrolle ist nicht identifiziert</translation>
    </message>
    <message>
        <source>The shop deals in the item, has not been robbed and has the cash.</source>
        <translation>Der Laden handelt mit dem Gegenstand, wurde nicht ausgeraubt und hat genug Geld.</translation>
    </message>
    <message>
        <source>The shopkeeper is angry</source>
        <translation>Der Händler ist wütend</translation>
    </message>
    <message>
        <source>The sink has given nothing yet, and you are not levitating.</source>
        <translation>Das Spülbecken hat noch nichts hergegeben, und du schwebst nicht.</translation>
    </message>
    <message>
        <source>The size of a random stack</source>
        <translation>Die Größe eines zufälligen Stapels</translation>
    </message>
    <message>
        <source>The species dies out at %1 births</source>
        <translation>Die Art stirbt nach %1 Geburten aus</translation>
    </message>
    <message>
        <source>The spell is cast</source>
        <translation>Der Zauber gelingt</translation>
    </message>
    <message>
        <source>The square is not at the edge of the map, and the level&apos;s own objects are left out.</source>
        <translation>Das Feld liegt nicht am Kartenrand, und die eigenen Gegenstände der Ebene bleiben außer Acht.</translation>
    </message>
    <message>
        <source>The square&apos;s real type: Medusa&apos;s sea and Juiblex&apos;s swamp are moat</source>
        <translation>Der tatsächliche Typ des Feldes: Medusas Meer und Juiblex&apos; Sumpf sind moat</translation>
    </message>
    <message>
        <source>The stealing claw hits; the gremlin&apos;s other attacks are left out.</source>
        <translation>Die stehlende Klaue trifft; die anderen Angriffe des Gremlins bleiben außer Acht.</translation>
    </message>
    <message>
        <source>The sword loses a point of enchantment</source>
        <translation>Das Schwert verliert einen Punkt Verzauberung</translation>
    </message>
    <message>
        <source>The thaw is due by then</source>
        <translation>Das Tauen ist bis dahin fällig</translation>
    </message>
    <message>
        <source>The throne cannot vanish once you have left it</source>
        <translation>Der Thron kann nicht verschwinden, wenn du ihn verlassen hast</translation>
    </message>
    <message>
        <source>The throne gives out</source>
        <translation>Der Thron erschöpft sich</translation>
    </message>
    <message>
        <source>The throne has an effect</source>
        <translation>Der Thron hat eine Wirkung</translation>
    </message>
    <message>
        <source>The throne is fresh, has no container on it, and stands in an open room of the main dungeon.</source>
        <translation>Der Thron ist unberührt, trägt keinen Behälter und steht in einem offenen Raum des Hauptdungeons.</translation>
    </message>
    <message>
        <source>The throne is not in Vlad&apos;s Tower, and the level allows mapping and teleporting.</source>
        <translation>Der Thron steht nicht in Vlads Turm, und die Ebene erlaubt Kartieren und Teleportieren.</translation>
    </message>
    <message>
        <source>The throne vanishes</source>
        <translation>Der Thron verschwindet</translation>
    </message>
    <message>
        <source>The time is in the zone that the game&apos;s timezone option sets.</source>
        <translation>Die Zeit gilt in der Zone, die die Option timezone des Spiels festlegt.</translation>
    </message>
    <message>
        <source>The timeout falls by 1 each turn</source>
        <translation>Die Sperre sinkt je Zug um 1</translation>
    </message>
    <message>
        <source>The timeout starts at %1</source>
        <translation>Die Sperre beginnt bei %1</translation>
    </message>
    <message>
        <source>The touch hits; the bite is left out.</source>
        <translation>Die Berührung trifft; der Biss bleibt außer Acht.</translation>
    </message>
    <message>
        <source>The turn counter starts at 1; later in a game the first step can come sooner.</source>
        <translation>Der Zugzähler beginnt bei 1; später in einer Partie kann der erste Schritt früher kommen.</translation>
    </message>
    <message>
        <source>The unknown kind or curse status makes no difference for: %1.</source>
        <translation>Die unbekannte Art oder der unbekannte Fluchstatus ändert nichts bei: %1.</translation>
    </message>
    <message>
        <source>The wand explodes: earlier rechargings, cubed, in 343</source>
        <translation>Der Zauberstab explodiert: frühere Aufladungen hoch drei, von 343</translation>
    </message>
    <message>
        <source>The water puts it out and does no more</source>
        <translation>Das Wasser löscht es, mehr nicht</translation>
    </message>
    <message>
        <source>The weapon is wielded. A stack shares one fate.</source>
        <translation>Du führst die Waffe. Ein Stapel teilt dasselbe Schicksal.</translation>
    </message>
    <message>
        <source>The whip holds the item</source>
        <translation>Die Peitsche hält den Gegenstand</translation>
    </message>
    <message>
        <source>The wish works: 2 in the number of artifacts, this one included</source>
        <translation>Der Wunsch gelingt: 2 geteilt durch die Zahl der Artefakte, dieses mitgezählt</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Then change a field, or the game, to compare.</source>
        <translation>Ändere dann ein Feld oder das Spiel, um zu vergleichen.</translation>
    </message>
    <message>
        <source>There is no answer until the marked field is corrected.</source>
        <translation>Es gibt erst eine Antwort, wenn das markierte Feld korrigiert ist.</translation>
    </message>
    <message>
        <source>There is no free land to crawl to</source>
        <translation>Es gibt kein freies Land, auf das du kriechen kannst</translation>
    </message>
    <message>
        <source>There is nothing to copy here yet.</source>
        <translation>Hier gibt es noch nichts zu kopieren.</translation>
    </message>
    <message>
        <source>There is room around you, and the species is not genocided.</source>
        <translation>Um dich herum ist Platz, und die Art ist nicht ausgerottet.</translation>
    </message>
    <message>
        <source>There is room for all that come, and no species is genocided or extinct.</source>
        <translation>Für alle, die kommen, ist Platz, und keine Art ist ausgerottet oder ausgestorben.</translation>
    </message>
    <message>
        <source>These odds use each question&apos;s defaults, such as Luck 0 and an uncursed +0 item. Open a question to set your own.</source>
        <translation>Diese Chancen beruhen auf den Vorgaben der jeweiligen Frage, etwa Glück 0 und ein nicht verfluchter +0-Gegenstand. Öffne eine Frage, um eigene Werte zu setzen.</translation>
    </message>
    <message>
        <source>This appearance is shuffled in each play. It may be any of these:</source>
        <translation>Dieses Aussehen wird in jeder Partie neu verteilt. In Frage kommen:</translation>
    </message>
    <message>
        <source>This artifact resists a cursed scroll</source>
        <translation>Dieses Artefakt widersteht einer verfluchten Schriftrolle</translation>
    </message>
    <message>
        <source>This artifact stays as it is instead</source>
        <translation>Dieses Artefakt bleibt stattdessen, wie es ist</translation>
    </message>
    <message>
        <source>This corpse can also take an intrinsic away, which is not counted here.</source>
        <translation>Diese Leiche kann auch ein Intrinsic nehmen, was hier nicht mitzählt.</translation>
    </message>
    <message>
        <source>This dragon leaves no scales</source>
        <translation>Dieser Drache hinterlässt keine Schuppen</translation>
    </message>
    <message>
        <source>This flesh turns you to stone at once</source>
        <translation>Dieses Fleisch versteinert dich sofort</translation>
    </message>
    <message>
        <source>This form cannot move</source>
        <translation>Diese Gestalt kann sich nicht bewegen</translation>
    </message>
    <message>
        <source>This form cannot pick things up</source>
        <translation>Diese Gestalt kann nichts aufheben</translation>
    </message>
    <message>
        <source>This form is at home in lava</source>
        <translation>Diese Gestalt ist in Lava zu Hause</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Dieses Spiel</translation>
    </message>
    <message>
        <source>This game has no item named %1.</source>
        <translation>In diesem Spiel gibt es keinen Gegenstand namens %1.</translation>
    </message>
    <message>
        <source>This game has no monster named %1.</source>
        <translation>In diesem Spiel gibt es kein Monster namens %1.</translation>
    </message>
    <message>
        <source>This game reads the calendar and the clock all the time, so Luck can change in mid-game. The game&apos;s moon is not the sky&apos;s.</source>
        <translation>Dieses Spiel liest Kalender und Uhr laufend ab, daher kann sich das Glück mitten in der Partie ändern. Der Mond des Spiels ist nicht der am Himmel.</translation>
    </message>
    <message>
        <source>This is not a table of items or monsters that Farlook recognises.</source>
        <translation>Farlook erkennt dies nicht als Tabelle von Gegenständen oder Monstern.</translation>
    </message>
    <message>
        <source>This is the state at the end of the step. A hero who stays stuck in lava dies.</source>
        <translation>Dies ist der Stand am Ende des Schritts. Wer in der Lava stecken bleibt, stirbt.</translation>
    </message>
    <message>
        <source>This material cannot be erodeproofed</source>
        <translation>Dieses Material lässt sich nicht erosionsfest machen</translation>
    </message>
    <message>
        <source>This name may mean</source>
        <translation>Dieser Name kann bedeuten</translation>
    </message>
    <message>
        <source>This object costs a third more in every shop, until identified</source>
        <translation>Dieses Exemplar kostet in jedem Laden ein Drittel mehr, bis es identifiziert ist</translation>
    </message>
    <message>
        <source>This one offer is a quarter less</source>
        <translation>Dieses eine Angebot ist ein Viertel niedriger</translation>
    </message>
    <message>
        <source>This piece is safe down to -%1</source>
        <translation>Dieses Teil ist bis hinab zu -%1 sicher</translation>
    </message>
    <message>
        <source>This piece is safe up to +%1</source>
        <translation>Dieses Teil ist bis +%1 sicher</translation>
    </message>
    <message>
        <source>This question does not take into account that you are polymorphed.</source>
        <translation>Diese Frage berücksichtigt nicht, dass du verwandelt bist.</translation>
    </message>
    <message>
        <source>This question is not told that you are: %1.</source>
        <translation>Diese Frage weiß nichts von deinem Zustand: %1.</translation>
    </message>
    <message>
        <source>This rub brings the djinni</source>
        <translation>Dieses Reiben ruft den Dschinn</translation>
    </message>
    <message>
        <source>This scroll takes at least %1 charges</source>
        <translation>Diese Schriftrolle kostet mindestens %1 Ladungen</translation>
    </message>
    <message>
        <source>This shopkeeper offers a quarter less for everything unidentified</source>
        <translation>Dieser Händler bietet für alles nicht Identifizierte ein Viertel weniger</translation>
    </message>
    <message>
        <source>This text comes from %1, but the answers are for %2.</source>
        <translation>Dieser Text stammt aus %1, aber die Antworten gelten für %2.</translation>
    </message>
    <message>
        <source>This time, %1.</source>
        <translation>Diesmal: %1.</translation>
    </message>
    <message>
        <source>This venom always works</source>
        <translation>Dieses Gift wirkt immer</translation>
    </message>
    <message>
        <source>This water does not stay frozen</source>
        <translation>Dieses Wasser bleibt nicht gefroren</translation>
    </message>
    <message>
        <source>This water has no surface to stay above</source>
        <translation>Dieses Wasser hat keine Oberfläche, über der man bleiben könnte</translation>
    </message>
    <message>
        <source>Throw your iron ball across</source>
        <translation>Deine Eisenkugel hinüberwerfen</translation>
    </message>
    <message>
        <source>Thrown food flies true and reaches the monster.</source>
        <translation>Geworfenes Futter fliegt gerade und erreicht das Monster.</translation>
    </message>
    <message>
        <source>Thrown food makes it peaceful at least</source>
        <translation>Geworfenes Futter macht es zumindest friedlich</translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation>Donnerstag</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Time and date</source>
        <translation>Uhrzeit und Datum</translation>
    </message>
    <message>
        <source>Time zone of the game&apos;s machine</source>
        <translation>Zeitzone des Spielrechners</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Wie oft</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Zu</translation>
    </message>
    <message>
        <source>To cross, with the chance that it works</source>
        <translation>Zum Überqueren, mit Erfolgschance</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Trefferbonus</translation>
    </message>
    <message>
        <source>To retrieve an item, with the chance that it works</source>
        <translation>Zum Bergen eines Gegenstands, mit Erfolgschance</translation>
    </message>
    <message>
        <source>To-hit die</source>
        <translation>Trefferwürfel</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>Heute: %1</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Allgemeines</translation>
    </message>
    <message>
        <source>Tourist surcharge</source>
        <translation>Touristenaufschlag</translation>
    </message>
    <message>
        <source>Tourists and dunces pay a third more</source>
        <translation>Touristen und Dummköpfe zahlen ein Drittel mehr</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Handel</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Wesenszüge</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>Versuche: %1</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>Notlage</translation>
    </message>
    <message>
        <source>True in</source>
        <translation>Richtig in</translation>
    </message>
    <message>
        <source>Try it with other settings</source>
        <translation>Mit anderen Einstellungen ausprobieren</translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation>Dienstag</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Turns since it died</source>
        <translation>Züge seit dem Tod</translation>
    </message>
    <message>
        <source>Turns since the freezing</source>
        <translation>Züge seit dem Einfrieren</translation>
    </message>
    <message>
        <source>Turns until the pet is hungry</source>
        <translation>Züge, bis das Haustier hungrig ist</translation>
    </message>
    <message>
        <source>Type to fill in or correct what was read.</source>
        <translation>Tippe, um das Gelesene zu ergänzen oder zu korrigieren.</translation>
    </message>
    <message>
        <source>Unchanging holds the change back</source>
        <translation>Unveränderlichkeit hält die Verwandlung zurück</translation>
    </message>
    <message>
        <source>Unchanging prevents any polymorph</source>
        <translation>Unveränderlichkeit verhindert jede Verwandlung</translation>
    </message>
    <message>
        <source>Unchanging protects you</source>
        <translation>Unveränderlichkeit schützt dich</translation>
    </message>
    <message>
        <source>Uncursed</source>
        <translation>Nicht verflucht</translation>
    </message>
    <message>
        <source>Unknown items were tried one at a time, so what only two of them do together is missed.</source>
        <translation>Unbekannte Gegenstände wurden einzeln durchprobiert; was nur zwei von ihnen zusammen bewirken, fehlt daher.</translation>
    </message>
    <message>
        <source>Unless the scroll is blessed, a boulder falls on you too.</source>
        <translation>Ist die Schriftrolle nicht gesegnet, fällt auch auf dich ein Felsbrocken.</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Unsupported: Farlook does not know this for that game.</source>
        <translation>Nicht unterstützt: Für dieses Spiel weiß Farlook das nicht.</translation>
    </message>
    <message>
        <source>Up to %1 missiles are always granted</source>
        <translation>Bis zu %1 Geschosse werden immer gewährt</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Benutze %1.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>Venoms</source>
        <translation>Gifte</translation>
    </message>
    <message>
        <source>Version differences</source>
        <translation>Versionsunterschiede</translation>
    </message>
    <message>
        <source>Walk on it</source>
        <translation>Darüber gehen</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Zauberstab</translation>
    </message>
    <message>
        <source>Wands</source>
        <translation>Zauberstäbe</translation>
    </message>
    <message>
        <source>Wands and horns work, and spells are cast successfully, below Skilled.</source>
        <translation>Zauberstäbe und Hörner funktionieren, und Zauber gelingen, mit einer Fertigkeit unter Skilled.</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Water blanks writing</source>
        <translation>Wasser löscht Schrift aus</translation>
    </message>
    <message>
        <source>Water cannot harm this item</source>
        <translation>Wasser kann diesem Gegenstand nicht schaden</translation>
    </message>
    <message>
        <source>Water dilutes a potion</source>
        <translation>Wasser verdünnt einen Trank</translation>
    </message>
    <message>
        <source>Water, ice and lava</source>
        <translation>Wasser, Eis und Lava</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Ways across</source>
        <translation>Wege hinüber</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Wearing</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Web site</source>
        <translation>Website</translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation>Mittwoch</translation>
    </message>
    <message>
        <source>Weekday</source>
        <translation>Wochentag</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Weight does not matter on the Plane of Water</source>
        <translation>Auf der Elementarebene des Wassers spielt Gewicht keine Rolle</translation>
    </message>
    <message>
        <source>Were-creature&apos;s shape</source>
        <translation>Gestalt des Werwesens</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>What a flood does to you is another question: enter-water or enter-lava.</source>
        <translation>Was eine Flutung mit dir macht, ist eine andere Frage: enter-water oder enter-lava.</translation>
    </message>
    <message>
        <source>What a potion or a polymorph goes on to do is not counted.</source>
        <translation>Was ein Trank oder eine Verwandlung weiter bewirkt, zählt nicht mit.</translation>
    </message>
    <message>
        <source>What a shop&apos;s price gives away</source>
        <translation>Was der Ladenpreis verrät</translation>
    </message>
    <message>
        <source>What are you told on walking into a graveyard?</source>
        <translation>Welche Meldung kommt, wenn du einen Friedhof betrittst?</translation>
    </message>
    <message>
        <source>What becomes of a hero who steps into deep water?</source>
        <translation>Was wird aus einem Helden, der in tiefes Wasser tritt?</translation>
    </message>
    <message>
        <source>What becomes of a hero who steps into lava?</source>
        <translation>Was wird aus einem Helden, der in Lava tritt?</translation>
    </message>
    <message>
        <source>What becomes of you</source>
        <translation>Was aus dir wird</translation>
    </message>
    <message>
        <source>What cannot be dropped in time weighs %1</source>
        <translation>Was sich nicht rechtzeitig abwerfen lässt, wiegt %1</translation>
    </message>
    <message>
        <source>What cannot erode is not made erodeproof</source>
        <translation>Was nicht erodieren kann, wird nicht erosionsfest gemacht</translation>
    </message>
    <message>
        <source>What changed between two games</source>
        <translation>Was sich zwischen zwei Spielen geändert hat</translation>
    </message>
    <message>
        <source>What changed from %1 to %2</source>
        <translation>Was sich von %1 zu %2 geändert hat</translation>
    </message>
    <message>
        <source>What changed in %1</source>
        <translation>Was sich in %1 geändert hat</translation>
    </message>
    <message>
        <source>What comes of looting a throne while confused and carrying gold?</source>
        <translation>Was passiert, wenn ich verwirrt und mit Gold einen Thron plündere?</translation>
    </message>
    <message>
        <source>What comes of rubbing a magic lamp?</source>
        <translation>Was passiert, wenn ich eine magic lamp reibe?</translation>
    </message>
    <message>
        <source>What do I get from kicking a sink?</source>
        <translation>Was bringt es, gegen ein Spülbecken zu treten?</translation>
    </message>
    <message>
        <source>What do I really get if I wish for this?</source>
        <translation>Was bekomme ich wirklich, wenn ich mir das wünsche?</translation>
    </message>
    <message>
        <source>What does a dragon leave when it dies?</source>
        <translation>Was hinterlässt ein Drache, wenn er stirbt?</translation>
    </message>
    <message>
        <source>What does a scroll of charging do to this ring?</source>
        <translation>Was macht eine scroll of charging mit diesem Ring?</translation>
    </message>
    <message>
        <source>What does a scroll of charging do to this wand?</source>
        <translation>Was macht eine scroll of charging mit diesem Zauberstab?</translation>
    </message>
    <message>
        <source>What does a sea monster&apos;s wrap attack do when it lands?</source>
        <translation>Was bewirkt der Umschlingungsangriff eines Seeungeheuers, wenn er trifft?</translation>
    </message>
    <message>
        <source>What does a shopkeeper ask for this item, or offer for it?</source>
        <translation>Was verlangt oder bietet ein Händler für diesen Gegenstand?</translation>
    </message>
    <message>
        <source>What does fire or cold leave of a square?</source>
        <translation>Was machen Feuer oder Kälte aus einem Feld?</translation>
    </message>
    <message>
        <source>What does not stack comes singly</source>
        <translation>Was sich nicht stapelt, kommt einzeln</translation>
    </message>
    <message>
        <source>What does one dunking do to one item the hero has?</source>
        <translation>Was macht einmaliges Eintauchen mit einem Gegenstand des Helden?</translation>
    </message>
    <message>
        <source>What does the calendar do to a game started or restored at this time?</source>
        <translation>Was macht der Kalender mit einem Spiel, das zu dieser Zeit begonnen oder geladen wird?</translation>
    </message>
    <message>
        <source>What happens to me and my body armor if I polymorph without control?</source>
        <translation>Was passiert mit mir und meiner Körperrüstung, wenn ich mich unkontrolliert verwandle?</translation>
    </message>
    <message>
        <source>What happens to my armor if I read enchant armor?</source>
        <translation>Was passiert mit meiner Rüstung, wenn ich enchant armor lese?</translation>
    </message>
    <message>
        <source>What happens to my wielded weapon if I read enchant weapon?</source>
        <translation>Was passiert mit meiner geführten Waffe, wenn ich enchant weapon lese?</translation>
    </message>
    <message>
        <source>What happens when I dip this in a fountain, and what are my chances of Excalibur?</source>
        <translation>Was passiert, wenn ich das in einen Brunnen tauche, und wie stehen meine Chancen auf Excalibur?</translation>
    </message>
    <message>
        <source>What happens when I drink from a fountain?</source>
        <translation>Was passiert, wenn ich aus einem Brunnen trinke?</translation>
    </message>
    <message>
        <source>What happens when I drink from a sink?</source>
        <translation>Was passiert, wenn ich aus einem Spülbecken trinke?</translation>
    </message>
    <message>
        <source>What happens when I sit on a throne?</source>
        <translation>Was passiert, wenn ich mich auf einen Thron setze?</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>Was wäre, wenn …</translation>
    </message>
    <message>
        <source>What is base Luck after some turns in which nothing else changes it?</source>
        <translation>Wie hoch ist das Basisglück nach einigen Zügen, in denen es sonst nichts ändert?</translation>
    </message>
    <message>
        <source>What is in %1 is not listed, and so not counted.</source>
        <translation>Der Inhalt von %1 ist nicht aufgeführt und zählt daher nicht mit.</translation>
    </message>
    <message>
        <source>What is inside your containers is not counted, nor is its weight.</source>
        <translation>Der Inhalt deiner Behälter zählt nicht mit, auch nicht sein Gewicht.</translation>
    </message>
    <message>
        <source>What is my chance of casting this spell?</source>
        <translation>Mit welcher Chance gelingt mir dieser Zauber?</translation>
    </message>
    <message>
        <source>What is not shown as rustproof is taken to rust. Grease comes off in half of all dunkings.</source>
        <translation>Was nicht als rostfest angezeigt wird, gilt als rostanfällig. Fett geht bei jedem zweiten Eintauchen ab.</translation>
    </message>
    <message>
        <source>What it takes</source>
        <translation>Was er nimmt</translation>
    </message>
    <message>
        <source>What sinks in a pool counts as left. A random extra object does not count.</source>
        <translation>Was in einem Teich versinkt, gilt als hinterlassen. Ein zufälliger Zusatzgegenstand zählt nicht.</translation>
    </message>
    <message>
        <source>What sound does a canine make when you chat to it?</source>
        <translation>Welchen Laut gibt ein Hundeartiger von sich, wenn du ihn ansprichst?</translation>
    </message>
    <message>
        <source>What the corpse tries to give</source>
        <translation>Was die Leiche zu verleihen versucht</translation>
    </message>
    <message>
        <source>What the water does</source>
        <translation>Was das Wasser bewirkt</translation>
    </message>
    <message>
        <source>What was frozen</source>
        <translation>Was eingefroren wurde</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>Was gelesen wurde</translation>
    </message>
    <message>
        <source>What was rolled</source>
        <translation>Was gewürfelt wurde</translation>
    </message>
    <message>
        <source>What would help most, in stacks saved on average</source>
        <translation>Was am meisten helfen würde, in durchschnittlich geretteten Stapeln</translation>
    </message>
    <message>
        <source>What you gain is temporary.</source>
        <translation>Was du erhältst, ist vorübergehend.</translation>
    </message>
    <message>
        <source>What you kill yourself leaves its remains even on lava</source>
        <translation>Was du selbst tötest, hinterlässt seine Überreste sogar auf Lava</translation>
    </message>
    <message>
        <source>What you put in holds nothing else, and goes in once: each new try is a new risk.</source>
        <translation>Was du hineinlegst, enthält sonst nichts und kommt einmal hinein: Jeder neue Versuch ist ein neues Risiko.</translation>
    </message>
    <message>
        <source>What-if questions</source>
        <translation>Was-wäre-wenn-Fragen</translation>
    </message>
    <message>
        <source>When carried</source>
        <translation>Mitgeführt</translation>
    </message>
    <message>
        <source>When invoked</source>
        <translation>Angerufen</translation>
    </message>
    <message>
        <source>When wielded or worn</source>
        <translation>In der Hand oder angelegt</translation>
    </message>
    <message>
        <source>Where a fireball bursts or a potion lands</source>
        <translation>Wo ein Feuerball explodiert oder ein Trank landet</translation>
    </message>
    <message>
        <source>Which effect</source>
        <translation>Welche Wirkung</translation>
    </message>
    <message>
        <source>Whose breath it is</source>
        <translation>Wessen Odem es ist</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Why, in %1</source>
        <translation>Warum, in %1</translation>
    </message>
    <message>
        <source>Why, in case %1</source>
        <translation>Warum, in Fall %1</translation>
    </message>
    <message>
        <source>Wielded</source>
        <translation>In der Hand</translation>
    </message>
    <message>
        <source>Wielding</source>
        <translation>In der Hand</translation>
    </message>
    <message>
        <source>Wiki</source>
        <translation>Wiki</translation>
    </message>
    <message>
        <source>Wiki audit</source>
        <translation>Wiki-Prüfung</translation>
    </message>
    <message>
        <source>Wiki markup</source>
        <translation>Wiki-Markup</translation>
    </message>
    <message>
        <source>Wikitext</source>
        <translation>Wikitext</translation>
    </message>
    <message>
        <source>Will I get this artifact if I wish for it?</source>
        <translation>Bekomme ich dieses Artefakt, wenn ich es mir wünsche?</translation>
    </message>
    <message>
        <source>Will I manage to write this scroll with a magic marker, and at what cost?</source>
        <translation>Gelingt mir diese Schriftrolle mit einem magic marker, und was kostet sie?</translation>
    </message>
    <message>
        <source>Will my bag of holding explode if I put this in?</source>
        <translation>Explodiert mein bag of holding, wenn ich das hineinlege?</translation>
    </message>
    <message>
        <source>Will this sacrifice bring a gift, or Luck?</source>
        <translation>Bringt dieses Opfer ein Geschenk oder Glück?</translation>
    </message>
    <message>
        <source>Wisdom</source>
        <translation>Weisheit</translation>
    </message>
    <message>
        <source>Wish</source>
        <translation>Wunsch</translation>
    </message>
    <message>
        <source>With a chest on the level, the gold goes there and no monster comes</source>
        <translation>Steht eine Truhe auf der Ebene, wandert das Gold dorthin, und kein Monster kommt</translation>
    </message>
    <message>
        <source>With average Strength and Constitution, this form cannot lift any more</source>
        <translation>Mit durchschnittlicher Stärke und Konstitution kann diese Gestalt nichts mehr heben</translation>
    </message>
    <message>
        <source>With lycanthropy, do you turn into the beast within some turns?</source>
        <translation>Wirst du mit Lykanthropie binnen einiger Züge zum Tier?</translation>
    </message>
    <message>
        <source>With negative Luck, a plus above 2 becomes a minus</source>
        <translation>Bei negativem Glück wird ein Plus über 2 zum Minus</translation>
    </message>
    <message>
        <source>With negative Luck, any curse status asked for comes out cursed</source>
        <translation>Bei negativem Glück wird aus jedem gewünschten Fluchstatus „verflucht“</translation>
    </message>
    <message>
        <source>With negative Luck, erodeproofing is refused</source>
        <translation>Bei negativem Glück wird der Erosionsschutz verweigert</translation>
    </message>
    <message>
        <source>With no suit to meld onto, or read while confused, the scroll makes you a dragon</source>
        <translation>Ohne Rüstung zum Verschmelzen oder verwirrt gelesen, macht dich die Schriftrolle zum Drachen</translation>
    </message>
    <message>
        <source>With several tries, an event counts if it happens at least once.</source>
        <translation>Bei mehreren Versuchen zählt ein Ereignis, wenn es mindestens einmal eintritt.</translation>
    </message>
    <message>
        <source>With the boots gone, nothing holds you up on the next square of lava.</source>
        <translation>Ohne die Stiefel trägt dich auf dem nächsten Lavafeld nichts mehr.</translation>
    </message>
    <message>
        <source>Without fire resistance each step costs 6d6; the odds are for the first.</source>
        <translation>Ohne Feuerresistenz kostet jeder Schritt 6d6; die Chance gilt für den ersten.</translation>
    </message>
    <message>
        <source>Without system shock you take a random form, which may burst or shed this armor.</source>
        <translation>Ohne Systemschock nimmst du eine zufällige Gestalt an, die diese Rüstung sprengen oder abstreifen kann.</translation>
    </message>
    <message>
        <source>Without teleport control you land at random.</source>
        <translation>Ohne Teleportkontrolle landest du an zufälliger Stelle.</translation>
    </message>
    <message>
        <source>Words to look for, or a comparison such as =iron, !=0 or &gt;=5</source>
        <translation>Suchwörter oder ein Vergleich wie =iron, !=0 oder &gt;=5</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet …</translation>
    </message>
    <message>
        <source>Writes every page and table of the chosen game. Files that Farlook did not make are never overwritten.</source>
        <translation>Schreibt alle Seiten und Tabellen des gewählten Spiels. Dateien, die nicht von Farlook stammen, werden nie überschrieben.</translation>
    </message>
    <message>
        <source>You are a Tourist below level 15, or wear a dunce cap or an uncovered shirt.</source>
        <translation>Du bist ein Tourist unter Stufe 15 oder trägst eine dunce cap oder ein unbedecktes Hemd.</translation>
    </message>
    <message>
        <source>You are a human in your natural form, no lycanthrope, and have no polymorph control at first.</source>
        <translation>Du bist ein Mensch in natürlicher Gestalt, kein Lykanthrop, und hast anfangs keine Verwandlungskontrolle.</translation>
    </message>
    <message>
        <source>You are awake and on foot, on a level that allows teleporting unless the place forbids it. You are punished or lame only if your text shows it.</source>
        <translation>Du bist wach und zu Fuß, auf einer Ebene, die Teleportation erlaubt, sofern der Ort sie nicht verbietet. Bestraft oder lahm bist du nur, wenn dein Text es zeigt.</translation>
    </message>
    <message>
        <source>You are awake, unimpaired, not hungry and not riding, and you know no spells.</source>
        <translation>Du bist wach, unbeeinträchtigt, nicht hungrig, reitest nicht und kennst keine Zauber.</translation>
    </message>
    <message>
        <source>You are in the main dungeon, without the Amulet or a ring of aggravate monster, and not levitating.</source>
        <translation>Du bist im Hauptdungeon, ohne das Amulett und ohne ring of aggravate monster, und schwebst nicht.</translation>
    </message>
    <message>
        <source>You are in your own form, with full energy and middling attributes, and cannot choke.</source>
        <translation>Du bist in eigener Gestalt, mit voller Energie und mittleren Attributen, und kannst nicht ersticken.</translation>
    </message>
    <message>
        <source>You are in your own form, without unchanging or polymorph control, and the dragon is not genocided.</source>
        <translation>Du bist in eigener Gestalt, ohne Unveränderlichkeit oder Verwandlungskontrolle, und der Drache ist nicht ausgerottet.</translation>
    </message>
    <message>
        <source>You are not a clay golem.</source>
        <translation>Du bist kein clay golem.</translation>
    </message>
    <message>
        <source>You are not already turning to stone, and stone golems have not been genocided.</source>
        <translation>Du versteinerst nicht bereits, und stone golems sind nicht ausgerottet.</translation>
    </message>
    <message>
        <source>You are not confused.</source>
        <translation>Du bist nicht verwirrt.</translation>
    </message>
    <message>
        <source>You are not on an altar, in Gehennom, or in undead or demon form.</source>
        <translation>Du bist weder auf einem Altar noch in Gehennom noch in Gestalt eines Untoten oder Dämons.</translation>
    </message>
    <message>
        <source>You are on foot.</source>
        <translation>Du bist zu Fuß.</translation>
    </message>
    <message>
        <source>You are remade as a human instead</source>
        <translation>Stattdessen wirst du als Mensch neu erschaffen</translation>
    </message>
    <message>
        <source>You are visible, so the invisibility is temporary; if you were invisible it would be permanent.</source>
        <translation>Du bist sichtbar, daher ist die Unsichtbarkeit vorübergehend; wärst du unsichtbar, wäre sie dauerhaft.</translation>
    </message>
    <message>
        <source>You can speak, see and hear.</source>
        <translation>Du kannst sprechen, sehen und hören.</translation>
    </message>
    <message>
        <source>You can swim or do without air</source>
        <translation>Du kannst schwimmen oder ohne Luft auskommen</translation>
    </message>
    <message>
        <source>You can wear a shield, so that any further scroll finds it.</source>
        <translation>Du kannst einen Schild tragen, sodass jede weitere Schriftrolle ihn findet.</translation>
    </message>
    <message>
        <source>You cannot get down to the bottom</source>
        <translation>Du kommst nicht bis zum Grund</translation>
    </message>
    <message>
        <source>You cannot stay in the water</source>
        <translation>Du kannst nicht im Wasser bleiben</translation>
    </message>
    <message>
        <source>You cannot wish for your own quest artifact</source>
        <translation>Dein eigenes Quest-Artefakt kannst du dir nicht wünschen</translation>
    </message>
    <message>
        <source>You carry a weight of %1 and can climb out with %2</source>
        <translation>Du trägst ein Gewicht von %1 und kannst mit %2 herausklettern</translation>
    </message>
    <message>
        <source>You dig down with a pick-axe in ordinary floor and stop at the pit.</source>
        <translation>Du gräbst mit einer pick-axe in gewöhnlichem Boden nach unten und hörst bei der Grube auf.</translation>
    </message>
    <message>
        <source>You do not change beside a hostile monster</source>
        <translation>Neben einem feindseligen Monster verwandelst du dich nicht</translation>
    </message>
    <message>
        <source>You do not zap the wand between scrolls.</source>
        <translation>Zwischen den Schriftrollen benutzt du den Zauberstab nicht.</translation>
    </message>
    <message>
        <source>You eat to the end unless the game stops you.</source>
        <translation>Du isst zu Ende, sofern das Spiel dich nicht unterbricht.</translation>
    </message>
    <message>
        <source>You fall in once and climb straight out, dropping nothing.</source>
        <translation>Du fällst einmal hinein und kletterst sofort heraus, ohne etwas fallen zu lassen.</translation>
    </message>
    <message>
        <source>You gain it: the monster&apos;s level, in %1</source>
        <translation>Du erhältst es: Stufe des Monsters, von %1</translation>
    </message>
    <message>
        <source>You get a map if Luck is negative or you already see invisible</source>
        <translation>Du erhältst eine Karte, wenn das Glück negativ ist oder du schon Unsichtbares siehst</translation>
    </message>
    <message>
        <source>You guess how to write an unknown scroll</source>
        <translation>Du errätst, wie man eine unbekannte Schriftrolle schreibt</translation>
    </message>
    <message>
        <source>You have been in this room before</source>
        <translation>Du warst schon in diesem Raum</translation>
    </message>
    <message>
        <source>You have gold for each attempt, and each monster is gone before the next.</source>
        <translation>Du hast Gold für jeden Versuch, und jedes Monster ist vor dem nächsten weg.</translation>
    </message>
    <message>
        <source>You have neither polymorphitis nor polymorph control.</source>
        <translation>Du hast weder Polymorphitis noch Verwandlungskontrolle.</translation>
    </message>
    <message>
        <source>You have no scrolls, spellbooks or potions, whose burning would add damage.</source>
        <translation>Du hast keine Schriftrollen, Zauberbücher oder Tränke, deren Verbrennen zusätzlich schaden würde.</translation>
    </message>
    <message>
        <source>You have not been crowned, killed the Wizard of Yendor or done the invocation.</source>
        <translation>Du wurdest nicht gekrönt und hast weder den Wizard of Yendor getötet noch das Ritual vollzogen.</translation>
    </message>
    <message>
        <source>You have only the listed intrinsics: your role and race add none.</source>
        <translation>Du hast nur die aufgeführten Intrinsics: Rolle und Rasse fügen keine hinzu.</translation>
    </message>
    <message>
        <source>You have seen the item, you are not hungry, and any container is empty.</source>
        <translation>Du hast den Gegenstand gesehen, bist nicht hungrig, und Behälter sind leer.</translation>
    </message>
    <message>
        <source>You lack intrinsic speed; if you have it, you lose it instead.</source>
        <translation>Du hast keine intrinsische Schnelligkeit; hast du sie, verlierst du sie stattdessen.</translation>
    </message>
    <message>
        <source>You look in your own pack</source>
        <translation>Du schaust in dein eigenes Inventar</translation>
    </message>
    <message>
        <source>You loot in the ordinary way</source>
        <translation>Du plünderst auf gewöhnliche Weise</translation>
    </message>
    <message>
        <source>You may also see:</source>
        <translation>Möglicherweise siehst du auch:</translation>
    </message>
    <message>
        <source>You must be on sound legs, unburdened and fed, with Strength 6.</source>
        <translation>Du brauchst gesunde Beine und Stärke 6 und musst unbelastet und satt sein.</translation>
    </message>
    <message>
        <source>You must not be levitating, flying or water walking.</source>
        <translation>Du darfst weder schweben noch fliegen noch auf dem Wasser gehen.</translation>
    </message>
    <message>
        <source>You remember the spell, and have the energy, nutrition and strength for it.</source>
        <translation>Du erinnerst dich an den Zauber und hast genug Energie, Nahrung und Stärke dafür.</translation>
    </message>
    <message>
        <source>You resist stoning</source>
        <translation>Du widerstehst der Versteinerung</translation>
    </message>
    <message>
        <source>You see</source>
        <translation>Du siehst</translation>
    </message>
    <message>
        <source>You spell the name out in the game, which knows no abbreviations.</source>
        <translation>Im Spiel schreibst du den Namen aus, denn es kennt keine Abkürzungen.</translation>
    </message>
    <message>
        <source>You stand clear, and the ray or explosion covers the square once.</source>
        <translation>Du stehst in sicherem Abstand, und Strahl oder Explosion erfassen das Feld einmal.</translation>
    </message>
    <message>
        <source>You start in natural form with no change pending, and are never helpless.</source>
        <translation>Du beginnst in natürlicher Gestalt ohne anstehende Verwandlung und bist nie hilflos.</translation>
    </message>
    <message>
        <source>You stay on the level, and nothing else touches the square.</source>
        <translation>Du bleibst auf der Ebene, und sonst wirkt nichts auf das Feld ein.</translation>
    </message>
    <message>
        <source>You step onto that square, then pick up once or apply a wielded bullwhip downward.</source>
        <translation>Du betrittst das Feld und hebst dann einmal auf oder benutzt eine geführte bullwhip nach unten.</translation>
    </message>
    <message>
        <source>You survive system shock and being remade, and have no divine or spell protection.</source>
        <translation>Du überlebst Systemschock und Neuerschaffung und hast keinen göttlichen oder gezauberten Schutz.</translation>
    </message>
    <message>
        <source>You survive, no attribute is near its limit, and your luck items stay as they are.</source>
        <translation>Du überlebst, kein Attribut ist nahe seiner Grenze, und deine Glücksbringer bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>You take full physical damage, and survive it.</source>
        <translation>Du nimmst vollen physischen Schaden und überlebst ihn.</translation>
    </message>
    <message>
        <source>You teleport out</source>
        <translation>Du teleportierst dich heraus</translation>
    </message>
    <message>
        <source>You wear no suit under the scales.</source>
        <translation>Du trägst keine Rüstung unter den Schuppen.</translation>
    </message>
    <message>
        <source>You write by name, not by label, on a blank scroll that you have seen.</source>
        <translation>Du schreibst nach Namen, nicht nach Aufschrift, auf eine leere Schriftrolle, die du gesehen hast.</translation>
    </message>
    <message>
        <source>You write it correctly though blind</source>
        <translation>Du schreibst sie trotz Blindheit richtig</translation>
    </message>
    <message>
        <source>Your %1 falls to the floor.</source>
        <translation>Zu Boden fällt: %1.</translation>
    </message>
    <message>
        <source>Your %1 is destroyed.</source>
        <translation>Zerstört wird: %1.</translation>
    </message>
    <message>
        <source>Your Luck is not known, so the ranges span -13 to 13. Give it to narrow them.</source>
        <translation>Dein Glück ist unbekannt, daher decken die Spannen -13 bis 13 ab. Gib es an, um sie einzugrenzen.</translation>
    </message>
    <message>
        <source>Your alignment record is positive.</source>
        <translation>Dein Gesinnungswert ist positiv.</translation>
    </message>
    <message>
        <source>Your armor class is 0 or worse, and nothing halves the damage.</source>
        <translation>Deine Rüstungsklasse ist 0 oder schlechter, und nichts halbiert den Schaden.</translation>
    </message>
    <message>
        <source>Your chance of drowning is %1 beside free land, and %2 with none in reach.</source>
        <translation>Du ertrinkst mit Wahrscheinlichkeit %1 neben freiem Land und mit %2, wenn keines erreichbar ist.</translation>
    </message>
    <message>
        <source>Your equipment gives %1, which this question counts only as an intrinsic.</source>
        <translation>Deine Ausrüstung verleiht %1, was diese Frage nur als Intrinsic berücksichtigt.</translation>
    </message>
    <message>
        <source>Your form may be unable to use it.</source>
        <translation>Deine Gestalt kann es vielleicht nicht benutzen.</translation>
    </message>
    <message>
        <source>Your god gives an artifact</source>
        <translation>Dein Gott schenkt ein Artefakt</translation>
    </message>
    <message>
        <source>Your god is angry</source>
        <translation>Dein Gott ist zornig</translation>
    </message>
    <message>
        <source>Your god still has an artifact to give that suits you and this corpse.</source>
        <translation>Dein Gott hat noch ein Artefakt zu vergeben, das zu dir und dieser Leiche passt.</translation>
    </message>
    <message>
        <source>Your hands are free, and you are not confused, stunned or overloaded.</source>
        <translation>Deine Hände sind frei, und du bist weder verwirrt noch benommen noch überladen.</translation>
    </message>
    <message>
        <source>Your hero plays %1, but this answer is for %2.</source>
        <translation>Dein Held spielt %1, aber diese Antwort gilt für %2.</translation>
    </message>
    <message>
        <source>Your intrinsics are not known, so none is counted on.</source>
        <translation>Deine Intrinsics sind unbekannt, daher wird mit keinem gerechnet.</translation>
    </message>
    <message>
        <source>Your leg is wounded</source>
        <translation>Dein Bein wird verletzt</translation>
    </message>
    <message>
        <source>Your outermost armor is too slippery</source>
        <translation>Deine äußerste Rüstung ist zu glitschig</translation>
    </message>
    <message>
        <source>Your own Luck allows a wish</source>
        <translation>Dein eigenes Glück erlaubt einen Wunsch</translation>
    </message>
    <message>
        <source>Your own, without a luckstone&apos;s part</source>
        <translation>Dein eigenes, ohne den Anteil eines luckstone</translation>
    </message>
    <message>
        <source>Your quest leader has not granted the boon that adds 1 to Luck at each restore.</source>
        <translation>Dein Quest-Anführer hat dir nicht die Gunst gewährt, die das Glück bei jedem Laden um 1 erhöht.</translation>
    </message>
    <message>
        <source>Your race and role start with Luck 0; in this game some, such as vampires, start lower.</source>
        <translation>Dein Volk und deine Rolle beginnen mit Glück 0; in diesem Spiel beginnen manche, etwa Vampire, niedriger.</translation>
    </message>
    <message>
        <source>Your skill and experience against a level %1 spell change that by %2</source>
        <translation>Deine Fertigkeit und Erfahrung ändern das bei einem Zauber vom Grad %1 um %2</translation>
    </message>
    <message>
        <source>Your spells and pets are not known, and sea monsters are left out: see eel-attack.</source>
        <translation>Deine Zauber und Haustiere sind unbekannt, und Seeungeheuer bleiben außer Acht: siehe eel-attack.</translation>
    </message>
    <message>
        <source>Your things get wet.</source>
        <translation>Deine Sachen werden nass.</translation>
    </message>
    <message>
        <source>Your worst trouble, as the game ranks it</source>
        <translation>Deine schlimmste Notlage, nach der Rangfolge des Spiels</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>a Knight&apos;s move</source>
        <translation>der Rösselsprung des Ritters</translation>
    </message>
    <message>
        <source>a black pudding appears</source>
        <translation>ein black pudding erscheint</translation>
    </message>
    <message>
        <source>a boulder nearby, or a scroll of earth that is not cursed</source>
        <translation>ein Felsbrocken in der Nähe oder eine nicht verfluchte scroll of earth</translation>
    </message>
    <message>
        <source>a bullwhip</source>
        <translation>eine bullwhip</translation>
    </message>
    <message>
        <source>a can of grease</source>
        <translation>eine can of grease</translation>
    </message>
    <message>
        <source>a court of monsters appears</source>
        <translation>ein Hofstaat von Monstern erscheint</translation>
    </message>
    <message>
        <source>a curative spell</source>
        <translation>einen Heilzauber</translation>
    </message>
    <message>
        <source>a curse</source>
        <translation>ein Fluch</translation>
    </message>
    <message>
        <source>a dragon comes</source>
        <translation>ein Drache kommt</translation>
    </message>
    <message>
        <source>a dry pit is left</source>
        <translation>eine trockene Grube bleibt zurück</translation>
    </message>
    <message>
        <source>a flying form</source>
        <translation>eine fliegende Gestalt</translation>
    </message>
    <message>
        <source>a foocubus appears</source>
        <translation>ein Foocubus erscheint</translation>
    </message>
    <message>
        <source>a form that can sink and pick things up</source>
        <translation>eine Gestalt, die sinken und Dinge aufheben kann</translation>
    </message>
    <message>
        <source>a monster</source>
        <translation>ein Monster</translation>
    </message>
    <message>
        <source>a monster comes</source>
        <translation>ein Monster kommt</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>a pick-axe</source>
        <translation>eine pick-axe</translation>
    </message>
    <message>
        <source>a quarterstaff</source>
        <translation>einen quarterstaff</translation>
    </message>
    <message>
        <source>a ring, boots, potion or spell of levitation</source>
        <translation>Ring, Stiefel, Trank oder Zauber der Levitation</translation>
    </message>
    <message>
        <source>a saddle</source>
        <translation>ein Sattel</translation>
    </message>
    <message>
        <source>a sewer rat appears</source>
        <translation>eine sewer rat erscheint</translation>
    </message>
    <message>
        <source>a shield</source>
        <translation>einen Schild</translation>
    </message>
    <message>
        <source>a stack of %1</source>
        <translation>ein Stapel zu %1</translation>
    </message>
    <message>
        <source>a stinking cloud rises</source>
        <translation>eine Stinkwolke steigt auf</translation>
    </message>
    <message>
        <source>a tame flying steed</source>
        <translation>ein zahmes fliegendes Reittier</translation>
    </message>
    <message>
        <source>a teleport or an alarm</source>
        <translation>eine Teleportation oder ein Alarm</translation>
    </message>
    <message>
        <source>a vision</source>
        <translation>eine Vision</translation>
    </message>
    <message>
        <source>a wand of cold, a frost horn, cone of cold or cold breath</source>
        <translation>wand of cold, frost horn, cone of cold oder Kälteodem</translation>
    </message>
    <message>
        <source>a wand of fire, a fire horn, a potion of oil, fireball or fire breath</source>
        <translation>wand of fire, fire horn, potion of oil, fireball oder Feuerodem</translation>
    </message>
    <message>
        <source>a wand of teleportation, or teleport away</source>
        <translation>wand of teleportation oder teleport away</translation>
    </message>
    <message>
        <source>a water demon appears</source>
        <translation>ein water demon erscheint</translation>
    </message>
    <message>
        <source>a water elemental appears</source>
        <translation>ein water elemental erscheint</translation>
    </message>
    <message>
        <source>a water nymph appears</source>
        <translation>eine water nymph erscheint</translation>
    </message>
    <message>
        <source>a wish or Luck</source>
        <translation>ein Wunsch oder Glück</translation>
    </message>
    <message>
        <source>acid burns you</source>
        <translation>Säure verätzt dich</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>all outcomes</source>
        <translation>alle Ergebnisse</translation>
    </message>
    <message>
        <source>also called %1</source>
        <translation>auch %1 genannt</translation>
    </message>
    <message>
        <source>an amulet of flying, or a flying form</source>
        <translation>ein amulet of flying oder eine fliegende Gestalt</translation>
    </message>
    <message>
        <source>an amulet of magical breathing, or a form that swims or needs no air</source>
        <translation>ein amulet of magical breathing oder eine Gestalt, die schwimmt oder keine Luft braucht</translation>
    </message>
    <message>
        <source>an angry shopkeeper</source>
        <translation>ein wütender Händler</translation>
    </message>
    <message>
        <source>an attribute falls</source>
        <translation>ein Attribut sinkt</translation>
    </message>
    <message>
        <source>an attribute rises</source>
        <translation>ein Attribut steigt</translation>
    </message>
    <message>
        <source>an item</source>
        <translation>ein Gegenstand</translation>
    </message>
    <message>
        <source>an oilskin sack that is not cursed</source>
        <translation>ein nicht verfluchter oilskin sack</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>any of: %1</source>
        <translation>beliebige aus: %1</translation>
    </message>
    <message>
        <source>armor class</source>
        <translation>Rüstungsklasse</translation>
    </message>
    <message>
        <source>attributes gained</source>
        <translation>gestiegene Attribute</translation>
    </message>
    <message>
        <source>base Luck</source>
        <translation>Basisglück</translation>
    </message>
    <message>
        <source>beside free land</source>
        <translation>neben freiem Land</translation>
    </message>
    <message>
        <source>best</source>
        <translation>bester</translation>
    </message>
    <message>
        <source>body armor</source>
        <translation>Körperrüstung</translation>
    </message>
    <message>
        <source>body armor and robe</source>
        <translation>Körperrüstung und Robe</translation>
    </message>
    <message>
        <source>carried</source>
        <translation>mitgeführt</translation>
    </message>
    <message>
        <source>case %1</source>
        <translation>Fall %1</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>charges</source>
        <translation>Ladungen</translation>
    </message>
    <message>
        <source>charges used</source>
        <translation>verbrauchte Ladungen</translation>
    </message>
    <message>
        <source>curse status</source>
        <translation>Fluchstatus</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>dangerous to try</source>
        <translation>Ausprobieren ist gefährlich</translation>
    </message>
    <message>
        <source>depends on the monster</source>
        <translation>hängt vom Monster ab</translation>
    </message>
    <message>
        <source>double damage</source>
        <translation>doppelter Schaden</translation>
    </message>
    <message>
        <source>dragons</source>
        <translation>Drachen</translation>
    </message>
    <message>
        <source>drowned in</source>
        <translation>ertrunken in</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>z. B. %1</translation>
    </message>
    <message>
        <source>enchantment</source>
        <translation>Verzauberung</translation>
    </message>
    <message>
        <source>enchantment %1</source>
        <translation>Verzauberung %1</translation>
    </message>
    <message>
        <source>expected tries</source>
        <translation>erwartete Versuche</translation>
    </message>
    <message>
        <source>exploded at %1</source>
        <translation>explodiert bei %1</translation>
    </message>
    <message>
        <source>first quarter</source>
        <translation>erstes Viertel</translation>
    </message>
    <message>
        <source>form</source>
        <translation>Gestalt</translation>
    </message>
    <message>
        <source>fresh</source>
        <translation>frisch</translation>
    </message>
    <message>
        <source>full moon</source>
        <translation>Vollmond</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>zerstört</translation>
    </message>
    <message>
        <source>holy water or remove curse</source>
        <translation>Weihwasser oder remove curse</translation>
    </message>
    <message>
        <source>intrinsic gained</source>
        <translation>erhaltenes Intrinsic</translation>
    </message>
    <message>
        <source>intrinsic lost</source>
        <translation>verlorenes Intrinsic</translation>
    </message>
    <message>
        <source>invoked</source>
        <translation>angerufen</translation>
    </message>
    <message>
        <source>it becomes peaceful, but not tame</source>
        <translation>es wird friedlich, aber nicht zahm</translation>
    </message>
    <message>
        <source>it calls for help</source>
        <translation>es ruft um Hilfe</translation>
    </message>
    <message>
        <source>it changes shape</source>
        <translation>es wechselt die Gestalt</translation>
    </message>
    <message>
        <source>it comes erodeproof</source>
        <translation>es ist erosionsfest</translation>
    </message>
    <message>
        <source>it comes greased</source>
        <translation>es ist eingefettet</translation>
    </message>
    <message>
        <source>it comes neither erodeproof nor greased</source>
        <translation>es ist weder erosionsfest noch eingefettet</translation>
    </message>
    <message>
        <source>it does not howl</source>
        <translation>es heult nicht</translation>
    </message>
    <message>
        <source>it ends in animal shape</source>
        <translation>es hat am Ende Tiergestalt</translation>
    </message>
    <message>
        <source>it ends in human shape</source>
        <translation>es hat am Ende Menschengestalt</translation>
    </message>
    <message>
        <source>it goes blank</source>
        <translation>die Schrift verschwindet</translation>
    </message>
    <message>
        <source>it howls</source>
        <translation>es heult</translation>
    </message>
    <message>
        <source>it is Friday the 13th</source>
        <translation>es ist Freitag, der 13.</translation>
    </message>
    <message>
        <source>it is a holiday</source>
        <translation>es ist ein Feiertag</translation>
    </message>
    <message>
        <source>it is an ordinary day</source>
        <translation>es ist ein gewöhnlicher Tag</translation>
    </message>
    <message>
        <source>it is destroyed</source>
        <translation>es wird zerstört</translation>
    </message>
    <message>
        <source>it is diluted</source>
        <translation>es wird verdünnt</translation>
    </message>
    <message>
        <source>it is night</source>
        <translation>es ist Nacht</translation>
    </message>
    <message>
        <source>it is tamed</source>
        <translation>es wird gezähmt</translation>
    </message>
    <message>
        <source>it is the midnight hour</source>
        <translation>es ist die Mitternachtsstunde</translation>
    </message>
    <message>
        <source>it is too soon, and your god is angered</source>
        <translation>es ist zu früh, und dein Gott wird zornig</translation>
    </message>
    <message>
        <source>it is unharmed</source>
        <translation>es bleibt unversehrt</translation>
    </message>
    <message>
        <source>it keeps its shape</source>
        <translation>es behält seine Gestalt</translation>
    </message>
    <message>
        <source>it leaves a corpse</source>
        <translation>er hinterlässt eine Leiche</translation>
    </message>
    <message>
        <source>it leaves neither corpse nor scales</source>
        <translation>er hinterlässt weder Leiche noch Schuppen</translation>
    </message>
    <message>
        <source>it leaves scales</source>
        <translation>er hinterlässt Schuppen</translation>
    </message>
    <message>
        <source>it only attacks</source>
        <translation>es greift nur an</translation>
    </message>
    <message>
        <source>it rusts</source>
        <translation>es rostet</translation>
    </message>
    <message>
        <source>it slips off</source>
        <translation>es rutscht ab</translation>
    </message>
    <message>
        <source>it stays hostile</source>
        <translation>es bleibt feindselig</translation>
    </message>
    <message>
        <source>it stays in human shape</source>
        <translation>es bleibt in Menschengestalt</translation>
    </message>
    <message>
        <source>it takes hold of you</source>
        <translation>es packt dich</translation>
    </message>
    <message>
        <source>it turns to water</source>
        <translation>es wird zu Wasser</translation>
    </message>
    <message>
        <source>items are identified</source>
        <translation>Gegenstände werden identifiziert</translation>
    </message>
    <message>
        <source>items, with commas between</source>
        <translation>Gegenstände, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>jumping boots, or the spell</source>
        <translation>jumping boots oder der Zauber</translation>
    </message>
    <message>
        <source>last quarter</source>
        <translation>letztes Viertel</translation>
    </message>
    <message>
        <source>local time</source>
        <translation>Ortszeit</translation>
    </message>
    <message>
        <source>metal on head, hands and feet</source>
        <translation>Metall an Kopf, Händen und Füßen</translation>
    </message>
    <message>
        <source>missing something</source>
        <translation>etwas fehlt</translation>
    </message>
    <message>
        <source>monsters flee</source>
        <translation>Monster fliehen</translation>
    </message>
    <message>
        <source>monsters summoned</source>
        <translation>herbeigerufene Monster</translation>
    </message>
    <message>
        <source>monsters wake</source>
        <translation>Monster wachen auf</translation>
    </message>
    <message>
        <source>moon phase</source>
        <translation>Mondphase</translation>
    </message>
    <message>
        <source>more Dexterity</source>
        <translation>mehr Geschicklichkeit</translation>
    </message>
    <message>
        <source>more monsters arrive</source>
        <translation>weitere Monster treffen ein</translation>
    </message>
    <message>
        <source>new moon</source>
        <translation>Neumond</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>no land in reach</source>
        <translation>kein Land erreichbar</translation>
    </message>
    <message>
        <source>no monster comes</source>
        <translation>kein Monster kommt</translation>
    </message>
    <message>
        <source>no pit is made</source>
        <translation>es entsteht keine Grube</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine Auswahl</translation>
    </message>
    <message>
        <source>none of the listed events happens</source>
        <translation>keines der aufgeführten Ereignisse tritt ein</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>nothing comes of it</source>
        <translation>es bleibt ohne Folgen</translation>
    </message>
    <message>
        <source>nothing happens</source>
        <translation>nichts geschieht</translation>
    </message>
    <message>
        <source>nothing is stolen</source>
        <translation>nichts wird gestohlen</translation>
    </message>
    <message>
        <source>one of %1 kinds</source>
        <translation>eine von %1 Arten</translation>
    </message>
    <message>
        <source>other armor</source>
        <translation>übrige Rüstung</translation>
    </message>
    <message>
        <source>percent chance of success</source>
        <translation>Erfolgschance in Prozent</translation>
    </message>
    <message>
        <source>pinned: differs</source>
        <translation>angeheftet: anders</translation>
    </message>
    <message>
        <source>pinned: the same</source>
        <translation>angeheftet: gleich</translation>
    </message>
    <message>
        <source>possible now</source>
        <translation>jetzt möglich</translation>
    </message>
    <message>
        <source>price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>pudding: %1, dish washer: %2, ring: %3</source>
        <translation>Pudding: %1, Tellerwäscher: %2, Ring: %3</translation>
    </message>
    <message>
        <source>punishment, with the ball in hand</source>
        <translation>Bestrafung, mit der Kugel in der Hand</translation>
    </message>
    <message>
        <source>quantity</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>umbenannt</translation>
    </message>
    <message>
        <source>required, as in: %1</source>
        <translation>erforderlich, etwa: %1</translation>
    </message>
    <message>
        <source>risky</source>
        <translation>riskant</translation>
    </message>
    <message>
        <source>scalding water</source>
        <translation>kochend heißes Wasser</translation>
    </message>
    <message>
        <source>see its page</source>
        <translation>siehe eigene Seite</translation>
    </message>
    <message>
        <source>shop %1</source>
        <translation>Laden %1</translation>
    </message>
    <message>
        <source>slots dropped</source>
        <translation>fallen gelassene Stapel</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>Laut</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>alt</translation>
    </message>
    <message>
        <source>summonings</source>
        <translation>Beschwörungen</translation>
    </message>
    <message>
        <source>summonings: %1</source>
        <translation>Beschwörungen: %1</translation>
    </message>
    <message>
        <source>tallest: %1</source>
        <translation>am höchsten: %1</translation>
    </message>
    <message>
        <source>teleportitis, or a scroll, wand or spell of teleportation</source>
        <translation>Teleportitis oder Schriftrolle, Zauberstab oder Zauber der Teleportation</translation>
    </message>
    <message>
        <source>terrain afterwards</source>
        <translation>Gelände danach</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>the armor ends up erodeproof</source>
        <translation>die Rüstung ist am Ende erosionsfest</translation>
    </message>
    <message>
        <source>the armor evaporates</source>
        <translation>die Rüstung verdampft</translation>
    </message>
    <message>
        <source>the armor survives</source>
        <translation>die Rüstung bleibt erhalten</translation>
    </message>
    <message>
        <source>the artifact appears</source>
        <translation>das Artefakt erscheint</translation>
    </message>
    <message>
        <source>the bag explodes</source>
        <translation>der Beutel explodiert</translation>
    </message>
    <message>
        <source>the bag survives</source>
        <translation>der Beutel bleibt heil</translation>
    </message>
    <message>
        <source>the blank scroll is wasted</source>
        <translation>die leere Schriftrolle ist vergeudet</translation>
    </message>
    <message>
        <source>the boulder floats</source>
        <translation>der Felsbrocken schwimmt</translation>
    </message>
    <message>
        <source>the boulder sinks</source>
        <translation>der Felsbrocken versinkt</translation>
    </message>
    <message>
        <source>the corpse is rotten</source>
        <translation>die Leiche ist verdorben</translation>
    </message>
    <message>
        <source>the crysknife becomes a worm tooth</source>
        <translation>das crysknife wird zum worm tooth</translation>
    </message>
    <message>
        <source>the djinni comes out</source>
        <translation>der Dschinn kommt heraus</translation>
    </message>
    <message>
        <source>the djinni is hostile</source>
        <translation>der Dschinn ist feindselig</translation>
    </message>
    <message>
        <source>the djinni is peaceful</source>
        <translation>der Dschinn ist friedlich</translation>
    </message>
    <message>
        <source>the djinni is tame</source>
        <translation>der Dschinn ist zahm</translation>
    </message>
    <message>
        <source>the djinni speaks angrily</source>
        <translation>der Dschinn spricht zornig</translation>
    </message>
    <message>
        <source>the djinni stays in the lamp</source>
        <translation>der Dschinn bleibt in der Lampe</translation>
    </message>
    <message>
        <source>the djinni vanishes</source>
        <translation>der Dschinn verschwindet</translation>
    </message>
    <message>
        <source>the dragon armor still gives its property</source>
        <translation>die Drachenrüstung verleiht weiter ihre Eigenschaft</translation>
    </message>
    <message>
        <source>the dragons come</source>
        <translation>die Drachen kommen</translation>
    </message>
    <message>
        <source>the drain backs up</source>
        <translation>der Abfluss staut zurück</translation>
    </message>
    <message>
        <source>the file has no such line</source>
        <translation>die Datei hat keine solche Zeile</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>die Datei fehlt</translation>
    </message>
    <message>
        <source>the form of a salamander or fire elemental</source>
        <translation>die Gestalt von salamander oder fire elemental</translation>
    </message>
    <message>
        <source>the fountain is gone</source>
        <translation>der Brunnen ist weg</translation>
    </message>
    <message>
        <source>the fountain is still there</source>
        <translation>der Brunnen ist noch da</translation>
    </message>
    <message>
        <source>the fountain overflows</source>
        <translation>der Brunnen läuft über</translation>
    </message>
    <message>
        <source>the grease comes off</source>
        <translation>das Fett geht ab</translation>
    </message>
    <message>
        <source>the grease washes off</source>
        <translation>das Fett wird abgewaschen</translation>
    </message>
    <message>
        <source>the gremlin chuckles</source>
        <translation>der Gremlin kichert</translation>
    </message>
    <message>
        <source>the ice has melted</source>
        <translation>das Eis ist geschmolzen</translation>
    </message>
    <message>
        <source>the ice holds</source>
        <translation>das Eis hält</translation>
    </message>
    <message>
        <source>the item is blanked</source>
        <translation>die Schrift wird ausgelöscht</translation>
    </message>
    <message>
        <source>the item is cursed</source>
        <translation>der Gegenstand wird verflucht</translation>
    </message>
    <message>
        <source>the item is uncursed</source>
        <translation>der Gegenstand wird entflucht</translation>
    </message>
    <message>
        <source>the item loses enchantment</source>
        <translation>der Gegenstand verliert Verzauberung</translation>
    </message>
    <message>
        <source>the item rusts</source>
        <translation>der Gegenstand rostet</translation>
    </message>
    <message>
        <source>the item stays on the bottom</source>
        <translation>der Gegenstand bleibt am Grund</translation>
    </message>
    <message>
        <source>the level is mapped</source>
        <translation>die Ebene wird kartiert</translation>
    </message>
    <message>
        <source>the line is outside the function</source>
        <translation>die Zeile liegt außerhalb der Funktion</translation>
    </message>
    <message>
        <source>the loose items at risk</source>
        <translation>die gefährdeten losen Gegenstände</translation>
    </message>
    <message>
        <source>the mail reverts to scales</source>
        <translation>der Panzer wird wieder zu Schuppen</translation>
    </message>
    <message>
        <source>the marker is too dry to begin</source>
        <translation>der Marker ist zu trocken, um anzufangen</translation>
    </message>
    <message>
        <source>the meal neither hurts nor sickens you</source>
        <translation>die Mahlzeit verletzt dich nicht und macht dich nicht krank</translation>
    </message>
    <message>
        <source>the moon is full</source>
        <translation>es ist Vollmond</translation>
    </message>
    <message>
        <source>the moon is new</source>
        <translation>es ist Neumond</translation>
    </message>
    <message>
        <source>the pit floods</source>
        <translation>die Grube läuft voll</translation>
    </message>
    <message>
        <source>the potion is diluted</source>
        <translation>der Trank wird verdünnt</translation>
    </message>
    <message>
        <source>the prayer is accepted</source>
        <translation>das Gebet wird erhört</translation>
    </message>
    <message>
        <source>the ring explodes</source>
        <translation>der Ring explodiert</translation>
    </message>
    <message>
        <source>the ring survives</source>
        <translation>der Ring bleibt heil</translation>
    </message>
    <message>
        <source>the scales become a shield</source>
        <translation>die Schuppen werden zum Schild</translation>
    </message>
    <message>
        <source>the scales become scale mail</source>
        <translation>die Schuppen werden zum Schuppenpanzer</translation>
    </message>
    <message>
        <source>the scales meld onto the suit</source>
        <translation>die Schuppen verschmelzen mit der Rüstung</translation>
    </message>
    <message>
        <source>the scroll is written</source>
        <translation>die Schriftrolle wird geschrieben</translation>
    </message>
    <message>
        <source>the sink becomes a fountain</source>
        <translation>das Spülbecken wird zum Brunnen</translation>
    </message>
    <message>
        <source>the sink is still there</source>
        <translation>das Spülbecken ist noch da</translation>
    </message>
    <message>
        <source>the species is extinct afterwards</source>
        <translation>die Art ist danach ausgestorben</translation>
    </message>
    <message>
        <source>the spell fails</source>
        <translation>der Zauber misslingt</translation>
    </message>
    <message>
        <source>the spell is cast</source>
        <translation>der Zauber gelingt</translation>
    </message>
    <message>
        <source>the square becomes floor</source>
        <translation>das Feld wird zu Boden</translation>
    </message>
    <message>
        <source>the square has kelp</source>
        <translation>das Feld hat Seetang</translation>
    </message>
    <message>
        <source>the square has no kelp</source>
        <translation>das Feld hat keinen Seetang</translation>
    </message>
    <message>
        <source>the throne is exhausted</source>
        <translation>der Thron ist erschöpft</translation>
    </message>
    <message>
        <source>the throne is still there</source>
        <translation>der Thron ist noch da</translation>
    </message>
    <message>
        <source>the throne vanishes</source>
        <translation>der Thron verschwindet</translation>
    </message>
    <message>
        <source>the touch does nothing</source>
        <translation>die Berührung bewirkt nichts</translation>
    </message>
    <message>
        <source>the wand explodes</source>
        <translation>der Zauberstab explodiert</translation>
    </message>
    <message>
        <source>the wand survives</source>
        <translation>der Zauberstab bleibt heil</translation>
    </message>
    <message>
        <source>the water curses</source>
        <translation>das Wasser verflucht</translation>
    </message>
    <message>
        <source>the water is contaminated</source>
        <translation>das Wasser ist verseucht</translation>
    </message>
    <message>
        <source>the water lifts a curse</source>
        <translation>das Wasser nimmt einen Fluch</translation>
    </message>
    <message>
        <source>the weapon ends up erodeproof</source>
        <translation>die Waffe ist am Ende erosionsfest</translation>
    </message>
    <message>
        <source>the weapon evaporates</source>
        <translation>die Waffe verdampft</translation>
    </message>
    <message>
        <source>the weapon survives</source>
        <translation>die Waffe bleibt erhalten</translation>
    </message>
    <message>
        <source>the wish is wasted</source>
        <translation>der Wunsch ist vergeudet</translation>
    </message>
    <message>
        <source>the worm tooth becomes a crysknife</source>
        <translation>der worm tooth wird zum crysknife</translation>
    </message>
    <message>
        <source>there is no gift</source>
        <translation>es gibt kein Geschenk</translation>
    </message>
    <message>
        <source>there is no message</source>
        <translation>es kommt keine Meldung</translation>
    </message>
    <message>
        <source>to the end</source>
        <translation>bis zum Ende</translation>
    </message>
    <message>
        <source>tourist rates</source>
        <translation>Touristenpreise</translation>
    </message>
    <message>
        <source>toxic waste</source>
        <translation>Giftmüll</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>nicht unterstützt</translation>
    </message>
    <message>
        <source>useless here</source>
        <translation>hier nutzlos</translation>
    </message>
    <message>
        <source>usually cursed</source>
        <translation>meist verflucht</translation>
    </message>
    <message>
        <source>very old</source>
        <translation>sehr alt</translation>
    </message>
    <message>
        <source>waning crescent</source>
        <translation>abnehmende Sichel</translation>
    </message>
    <message>
        <source>waning gibbous</source>
        <translation>abnehmender Mond</translation>
    </message>
    <message>
        <source>water gets in</source>
        <translation>Wasser dringt ein</translation>
    </message>
    <message>
        <source>water moccasins</source>
        <translation>water moccasins</translation>
    </message>
    <message>
        <source>water moccasins appear</source>
        <translation>water moccasins erscheinen</translation>
    </message>
    <message>
        <source>waxing crescent</source>
        <translation>zunehmende Sichel</translation>
    </message>
    <message>
        <source>waxing gibbous</source>
        <translation>zunehmender Mond</translation>
    </message>
    <message>
        <source>wielded or worn</source>
        <translation>in der Hand oder angelegt</translation>
    </message>
    <message>
        <source>worn</source>
        <translation>angelegt</translation>
    </message>
    <message>
        <source>worst</source>
        <translation>schlimmster</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>you are blinded</source>
        <translation>du wirst geblendet</translation>
    </message>
    <message>
        <source>you are confused</source>
        <translation>du wirst verwirrt</translation>
    </message>
    <message>
        <source>you are enlightened</source>
        <translation>du wirst erleuchtet</translation>
    </message>
    <message>
        <source>you are healed</source>
        <translation>du wirst geheilt</translation>
    </message>
    <message>
        <source>you are hurt</source>
        <translation>du nimmst Schaden</translation>
    </message>
    <message>
        <source>you are mildly ill</source>
        <translation>dir wird leicht übel</translation>
    </message>
    <message>
        <source>you are poisoned</source>
        <translation>du wirst vergiftet</translation>
    </message>
    <message>
        <source>you are punished for cannibalism</source>
        <translation>du wirst für Kannibalismus bestraft</translation>
    </message>
    <message>
        <source>you are refreshed</source>
        <translation>du wirst erfrischt</translation>
    </message>
    <message>
        <source>you are safe in the water</source>
        <translation>du bist im Wasser sicher</translation>
    </message>
    <message>
        <source>you are scalded</source>
        <translation>du verbrühst dich</translation>
    </message>
    <message>
        <source>you are stuck and sinking</source>
        <translation>du steckst fest und versinkst</translation>
    </message>
    <message>
        <source>you are stunned</source>
        <translation>du wirst benommen</translation>
    </message>
    <message>
        <source>you are teleported</source>
        <translation>du wirst teleportiert</translation>
    </message>
    <message>
        <source>you are urged to run away</source>
        <translation>du wirst zur Flucht gedrängt</translation>
    </message>
    <message>
        <source>you burn to death</source>
        <translation>du verbrennst</translation>
    </message>
    <message>
        <source>you catch lycanthropy</source>
        <translation>du steckst dich mit Lykanthropie an</translation>
    </message>
    <message>
        <source>you crawl out</source>
        <translation>du kriechst heraus</translation>
    </message>
    <message>
        <source>you die</source>
        <translation>du stirbst</translation>
    </message>
    <message>
        <source>you drink a random potion</source>
        <translation>du trinkst einen zufälligen Trank</translation>
    </message>
    <message>
        <source>you drop gear in the water</source>
        <translation>du lässt Ausrüstung im Wasser fallen</translation>
    </message>
    <message>
        <source>you drown</source>
        <translation>du ertrinkst</translation>
    </message>
    <message>
        <source>you escape system shock</source>
        <translation>du entgehst dem Systemschock</translation>
    </message>
    <message>
        <source>you find a gem</source>
        <translation>du findest einen Edelstein</translation>
    </message>
    <message>
        <source>you find a ring</source>
        <translation>du findest einen Ring</translation>
    </message>
    <message>
        <source>you find coins</source>
        <translation>du findest Münzen</translation>
    </message>
    <message>
        <source>you gain Intelligence</source>
        <translation>du gewinnst Intelligenz</translation>
    </message>
    <message>
        <source>you gain Luck</source>
        <translation>du gewinnst Glück</translation>
    </message>
    <message>
        <source>you gain Strength</source>
        <translation>du gewinnst Stärke</translation>
    </message>
    <message>
        <source>you gain a level</source>
        <translation>du steigst eine Stufe auf</translation>
    </message>
    <message>
        <source>you gain a point of experience</source>
        <translation>du erhältst einen Erfahrungspunkt</translation>
    </message>
    <message>
        <source>you gain aggravate monster</source>
        <translation>du erhältst aggravate monster</translation>
    </message>
    <message>
        <source>you gain see invisible</source>
        <translation>du kannst nun Unsichtbares sehen</translation>
    </message>
    <message>
        <source>you get Excalibur</source>
        <translation>du erhältst Excalibur</translation>
    </message>
    <message>
        <source>you get a wish</source>
        <translation>du erhältst einen Wunsch</translation>
    </message>
    <message>
        <source>you get an electric shock</source>
        <translation>du bekommst einen Stromschlag</translation>
    </message>
    <message>
        <source>you get deadly food poisoning</source>
        <translation>du bekommst eine tödliche Lebensmittelvergiftung</translation>
    </message>
    <message>
        <source>you get the item</source>
        <translation>du bekommst den Gegenstand</translation>
    </message>
    <message>
        <source>you hallucinate</source>
        <translation>du halluzinierst</translation>
    </message>
    <message>
        <source>you have an uncanny feeling</source>
        <translation>du hast ein unheimliches Gefühl</translation>
    </message>
    <message>
        <source>you hear hissing</source>
        <translation>du hörst ein Zischen</translation>
    </message>
    <message>
        <source>you lose Luck</source>
        <translation>du verlierst Glück</translation>
    </message>
    <message>
        <source>you lose an intrinsic</source>
        <translation>du verlierst ein Intrinsic</translation>
    </message>
    <message>
        <source>you lose your gold</source>
        <translation>du verlierst dein Gold</translation>
    </message>
    <message>
        <source>you may genocide a species</source>
        <translation>du darfst eine Art ausrotten</translation>
    </message>
    <message>
        <source>you merge with the armor and become a dragon</source>
        <translation>du verschmilzt mit der Rüstung und wirst zum Drachen</translation>
    </message>
    <message>
        <source>you pass out</source>
        <translation>du wirst ohnmächtig</translation>
    </message>
    <message>
        <source>you polymorph</source>
        <translation>du verwandelst dich</translation>
    </message>
    <message>
        <source>you sense monsters</source>
        <translation>du spürst Monster</translation>
    </message>
    <message>
        <source>you start turning to slime</source>
        <translation>du beginnst, zu Schleim zu werden</translation>
    </message>
    <message>
        <source>you start turning to stone</source>
        <translation>du beginnst zu versteinern</translation>
    </message>
    <message>
        <source>you stay above the lava</source>
        <translation>du bleibst über der Lava</translation>
    </message>
    <message>
        <source>you stay above the water</source>
        <translation>du bleibst über dem Wasser</translation>
    </message>
    <message>
        <source>you stay unchanged</source>
        <translation>du bleibst unverändert</translation>
    </message>
    <message>
        <source>you suffer system shock</source>
        <translation>du erleidest einen Systemschock</translation>
    </message>
    <message>
        <source>you take animal shape</source>
        <translation>du nimmst Tiergestalt an</translation>
    </message>
    <message>
        <source>you teleport out</source>
        <translation>du teleportierst dich heraus</translation>
    </message>
    <message>
        <source>you turn into a dragon</source>
        <translation>du wirst zum Drachen</translation>
    </message>
    <message>
        <source>you turn to stone</source>
        <translation>du wirst zu Stein</translation>
    </message>
    <message>
        <source>you vomit</source>
        <translation>du erbrichst dich</translation>
    </message>
    <message>
        <source>your amulet saves your life</source>
        <translation>dein Amulett rettet dir das Leben</translation>
    </message>
    <message>
        <source>your boots burn up</source>
        <translation>deine Stiefel verbrennen</translation>
    </message>
    <message>
        <source>your breath</source>
        <translation>dein Odem</translation>
    </message>
    <message>
        <source>your god gives an artifact</source>
        <translation>dein Gott schenkt ein Artefakt</translation>
    </message>
    <message>
        <source>your god is displeased and may punish you</source>
        <translation>dein Gott ist ungehalten und straft dich vielleicht</translation>
    </message>
    <message>
        <source>your leg is wounded</source>
        <translation>dein Bein wird verletzt</translation>
    </message>
    <message>
        <source>your maximum energy rises</source>
        <translation>deine maximale Energie steigt</translation>
    </message>
    <message>
        <source>your pack may be cursed</source>
        <translation>dein Inventar wird vielleicht verflucht</translation>
    </message>
    <message>
        <source>your role</source>
        <translation>deine Rolle</translation>
    </message>
    <message>
        <source>your role&apos;s special spell</source>
        <translation>den Spezialzauber deiner Rolle</translation>
    </message>
    <message>
        <source>◆ marks what differs from %1.</source>
        <translation>◆ markiert, was von %1 abweicht.</translation>
    </message>
</context>
</TS>
