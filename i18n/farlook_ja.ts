<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<extra-provenance>Model-translated: written by a language model, and not reviewed by a person.</extra-provenance>
<context>
    <name>Farlook</name>
    <message>
        <source>%1 (fatal)</source>
        <translation>%1（致命的）</translation>
    </message>
    <message>
        <source>%1 (mean)</source>
        <translation>%1（平均）</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（言語モデルによる翻訳）</translation>
    </message>
    <message>
        <source>%1 (variants only)</source>
        <translation>%1（バリアントのみ）</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、かつ%2</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>%1を読み込めません。</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes are not saved.</source>
        <translation>%1に書き込めないため、変更は保存されません。</translation>
    </message>
    <message>
        <source>%1 comes from a newer Farlook. It is left as it is, and changes are not saved.</source>
        <translation>%1は新しいバージョンのFarlookのものです。ファイルはそのまま残し、変更は保存しません。</translation>
    </message>
    <message>
        <source>%1 counts as day</source>
        <translation>%1は昼として扱われる</translation>
    </message>
    <message>
        <source>%1 counts as night</source>
        <translation>%1は夜として扱われる</translation>
    </message>
    <message>
        <source>%1 has no charges.</source>
        <translation>%1は使用回数が残っていません。</translation>
    </message>
    <message>
        <source>%1 has no partner.</source>
        <translation>%1に対応する記号がありません。</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1が%2</translation>
    </message>
    <message>
        <source>%1 is a Friday the 13th</source>
        <translation>%1は13日の金曜日</translation>
    </message>
    <message>
        <source>%1 is damaged or unreadable. It is left as it is, and changes are not saved.</source>
        <translation>%1は壊れているか、読み込めません。ファイルはそのまま残し、変更は保存しません。</translation>
    </message>
    <message>
        <source>%1 is in the midnight hour</source>
        <translation>%1は真夜中の時間帯</translation>
    </message>
    <message>
        <source>%1 is not in the midnight hour</source>
        <translation>%1は真夜中の時間帯ではない</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1, where it applies: mean %2, from %3 to %4</source>
        <translation>%1（該当する場合）：平均%2、範囲は%3～%4</translation>
    </message>
    <message>
        <source>%1, which you have now</source>
        <translation>%1（現在有効）</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1-%2-%3</source>
        <translation>%1/%2/%3</translation>
    </message>
    <message>
        <source>%1. A game started now has base Luck %2.</source>
        <translation>%1。今始めるゲームの運の基本値は%2です。</translation>
    </message>
    <message>
        <source>%1: anything that no other case names</source>
        <translation>%1：他のケースに挙がっていないもの</translation>
    </message>
    <message>
        <source>%1: mean %2, from %3 to %4</source>
        <translation>%1：平均%2、範囲は%3～%4</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>(observed)</source>
        <translation>（実測）</translation>
    </message>
    <message>
        <source>(read)</source>
        <translation>（ソース読解）</translation>
    </message>
    <message>
        <source>+0 or less</source>
        <translation>+0以下</translation>
    </message>
    <message>
        <source>A NetHack spoiler reference that computes its answers.</source>
        <translation>答えを計算で求めるNetHackのスポイラー集です。</translation>
    </message>
    <message>
        <source>A base chance of %1 and a penalty of %2 give %3 in 100</source>
        <translation>基本確率%1とペナルティ%2から、100分の%3になる</translation>
    </message>
    <message>
        <source>A black pudding, once for each sink</source>
        <translation>black pudding（流し台ごとに1回）</translation>
    </message>
    <message>
        <source>A blessed scroll adds %1</source>
        <translation>祝福された巻物は%1を加える</translation>
    </message>
    <message>
        <source>A blessed scroll adds 1</source>
        <translation>祝福された巻物は1を加える</translation>
    </message>
    <message>
        <source>A boulder that sinks in lava splashes you for 3d6 damage, or 1d6 with fire resistance.</source>
        <translation>岩が溶岩に沈むと、しぶきで3d6（火への耐性があれば1d6）のダメージを受けます。</translation>
    </message>
    <message>
        <source>A cancelled gremlin steals nothing</source>
        <translation>無力化されたグレムリンは何も盗まない</translation>
    </message>
    <message>
        <source>A cancelled monster cannot take hold</source>
        <translation>無力化されたモンスターは巻きつけない</translation>
    </message>
    <message>
        <source>A cancelled one neither changes nor summons</source>
        <translation>無力化されていると変身も召喚もしない</translation>
    </message>
    <message>
        <source>A cancelled one only coughs</source>
        <translation>無力化されていると咳をするだけ</translation>
    </message>
    <message>
        <source>A chest lies on the level</source>
        <translation>階に宝箱がある</translation>
    </message>
    <message>
        <source>A cockatrice&apos;s touch hits you: do you start turning to stone?</source>
        <translation>cockatriceの接触攻撃が当たった。石化は始まる？</translation>
    </message>
    <message>
        <source>A corpse cannot raise Luck above its own worth</source>
        <translation>死体の価値を超えて運を上げることはできない</translation>
    </message>
    <message>
        <source>A curse on %1 may keep you from putting it on.</source>
        <translation>%1が呪われていると、身につけられないことがあります。</translation>
    </message>
    <message>
        <source>A cursed scroll empties a wand that is not blessed</source>
        <translation>呪われた巻物は、祝福されていない杖を空にする</translation>
    </message>
    <message>
        <source>A cursed scroll goes on to work on the suit, judged by the scales&apos; enchantment</source>
        <translation>呪われた巻物は続けて鎧に作用し、判定には鱗の強化値を使う</translation>
    </message>
    <message>
        <source>A cursed scroll only angers monsters</source>
        <translation>呪われた巻物はモンスターを怒らせるだけ</translation>
    </message>
    <message>
        <source>A cursed scroll takes away one point</source>
        <translation>呪われた巻物は1下げる</translation>
    </message>
    <message>
        <source>A d5 reaches the number asked for</source>
        <translation>d5が指定の数以上になる</translation>
    </message>
    <message>
        <source>A dingo does not bark</source>
        <translation>ディンゴは吠えない</translation>
    </message>
    <message>
        <source>A dragon&apos;s body tears a shirt</source>
        <translation>ドラゴンの体でシャツが破れる</translation>
    </message>
    <message>
        <source>A dragon&apos;s body tears the cloak</source>
        <translation>ドラゴンの体でクロークが破れる</translation>
    </message>
    <message>
        <source>A fireball does nothing until it bursts</source>
        <translation>火の玉は爆発するまで何も起こさない</translation>
    </message>
    <message>
        <source>A form that holds others cannot be held</source>
        <translation>相手をつかむ姿は、つかまれない</translation>
    </message>
    <message>
        <source>A form without hands drops helmet, gloves, shield and boots</source>
        <translation>手のない姿では兜、小手、盾、靴が落ちる</translation>
    </message>
    <message>
        <source>A genocided form cannot be taken</source>
        <translation>虐殺された種の姿にはなれない</translation>
    </message>
    <message>
        <source>A gift needs experience level 3 and Luck of 0 or more</source>
        <translation>下賜には経験レベル3と0以上の運が必要</translation>
    </message>
    <message>
        <source>A golem becomes a stone golem instead</source>
        <translation>ゴーレムは代わりにstone golemになる</translation>
    </message>
    <message>
        <source>A graveyard is announced only on the first visit</source>
        <translation>墓場のメッセージは最初に入ったときだけ出る</translation>
    </message>
    <message>
        <source>A gremlin steals only at night</source>
        <translation>グレムリンが盗むのは夜だけ</translation>
    </message>
    <message>
        <source>A gremlin&apos;s stealing claw hits you: is an intrinsic lost, and which?</source>
        <translation>グレムリンの盗みの爪が当たった。内在能力を失う？ どれを？</translation>
    </message>
    <message>
        <source>A heavy shield divides the base chance by %1</source>
        <translation>重い盾で基本確率が%1分の1になる</translation>
    </message>
    <message>
        <source>A large monster always leaves a corpse</source>
        <translation>大型のモンスターは必ず死体を残す</translation>
    </message>
    <message>
        <source>A large or ill-fitting form bursts armor</source>
        <translation>大きい姿や体形の合わない姿では鎧が壊れる</translation>
    </message>
    <message>
        <source>A lizard corpse cancels the new moon&apos;s effect</source>
        <translation>lizard corpseが新月の効果を打ち消す</translation>
    </message>
    <message>
        <source>A magic fountain needs your own Luck to be 0 or more; it is %1</source>
        <translation>魔法の泉には本来の運が0以上必要（現在は%1）</translation>
    </message>
    <message>
        <source>A nurse restores all your hit points</source>
        <translation>nurseは体力を全回復させる</translation>
    </message>
    <message>
        <source>A pet that is eating does not answer</source>
        <translation>食事中のペットは答えない</translation>
    </message>
    <message>
        <source>A potion does not shatter on water or air</source>
        <translation>薬は水上や空中では割れない</translation>
    </message>
    <message>
        <source>A potion is uncursed, and holds no ghost or djinni.</source>
        <translation>薬は呪われておらず、幽霊もジンも入っていません。</translation>
    </message>
    <message>
        <source>A potion wears off, perhaps in mid-crossing.</source>
        <translation>薬の効果は切れます。渡っている途中かもしれません。</translation>
    </message>
    <message>
        <source>A saved life always finds land.</source>
        <translation>命が助かった場合は、必ず陸地に移れるものとします。</translation>
    </message>
    <message>
        <source>A scroll that is not identified has not been called anything either.</source>
        <translation>未識別の巻物には呼び名も付けていません。</translation>
    </message>
    <message>
        <source>A sleeping monster does not answer</source>
        <translation>眠っているモンスターは答えない</translation>
    </message>
    <message>
        <source>A small, whirling or bodiless form slips out of armor</source>
        <translation>小さい姿、渦巻く姿、実体のない姿では鎧が脱げ落ちる</translation>
    </message>
    <message>
        <source>A stack shares one fate.</source>
        <translation>まとまったアイテムはすべて同じ結果になります。</translation>
    </message>
    <message>
        <source>A teleport takes you to another square; you come back for the next try.</source>
        <translation>瞬間移動では別のマスに移り、次の試行のために戻ってくるものとします。</translation>
    </message>
    <message>
        <source>A thrown potion hits no monster, and a fountain is not in a town.</source>
        <translation>投げた薬はモンスターに当たらず、泉は町の中にありません。</translation>
    </message>
    <message>
        <source>A very old corpse is tainted</source>
        <translation>非常に古い死体は汚染されている</translation>
    </message>
    <message>
        <source>A wand of wishing cannot hold more than 3 charges</source>
        <translation>wand of wishingの使用回数は3を超えられない</translation>
    </message>
    <message>
        <source>A wand of wishing takes one recharging and no more</source>
        <translation>wand of wishingの充填は1回まで</translation>
    </message>
    <message>
        <source>A weapon is safe down to -%1</source>
        <translation>武器は-%1までは安全</translation>
    </message>
    <message>
        <source>A weapon is safe up to +%1</source>
        <translation>武器は+%1までは安全</translation>
    </message>
    <message>
        <source>A weapon past its safe limit evaporates</source>
        <translation>安全な限度を超えた武器が蒸発する</translation>
    </message>
    <message>
        <source>A web site, a wiki dump or Lua modules</source>
        <translation>ウェブサイト、Wikiダンプ、Luaモジュール</translation>
    </message>
    <message>
        <source>A were-creature attacks you for one round: does it change shape or summon help?</source>
        <translation>獣人が1ラウンド攻撃してきた。姿を変えたり仲間を呼んだりする？</translation>
    </message>
    <message>
        <source>A whip cannot be cracked under water</source>
        <translation>水中では鞭を振れない</translation>
    </message>
    <message>
        <source>A whip only splashes the surface</source>
        <translation>鞭は水面をたたくだけ</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>AC</translation>
    </message>
    <message>
        <source>About Farlook</source>
        <translation>Farlookについて</translation>
    </message>
    <message>
        <source>Acid explodes in water</source>
        <translation>酸は水中で爆発する</translation>
    </message>
    <message>
        <source>Acid resistance and stoning resistance from a corpse last only a few turns.</source>
        <translation>死体から得る酸への耐性と石化への耐性は、数ターンしか続きません。</translation>
    </message>
    <message>
        <source>Adjacent monster</source>
        <translation>隣接するモンスター</translation>
    </message>
    <message>
        <source>After all the attempts</source>
        <translation>すべての試行の後</translation>
    </message>
    <message>
        <source>After all the scrolls</source>
        <translation>巻物をすべて読んだ後</translation>
    </message>
    <message>
        <source>After all the turns</source>
        <translation>全ターンの経過後</translation>
    </message>
    <message>
        <source>After sitting</source>
        <translation>座り終えた後</translation>
    </message>
    <message>
        <source>After that the fountain does no more</source>
        <translation>その後、泉はそれ以上何もしない</translation>
    </message>
    <message>
        <source>After the dips</source>
        <translation>浸し終えた後</translation>
    </message>
    <message>
        <source>After the drinks</source>
        <translation>飲み終えた後</translation>
    </message>
    <message>
        <source>After the kicks</source>
        <translation>蹴り終えた後</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>その後</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>組み合わせる項目</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>狙う場所</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Alignment record</source>
        <translation>属性値</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>All questions</source>
        <translation>すべての質問</translation>
    </message>
    <message>
        <source>All within the turn of the freezing, the first included</source>
        <translation>凍らせたターン内のすべて（最初の1本を含む）</translation>
    </message>
    <message>
        <source>Already created</source>
        <translation>生成済みの数</translation>
    </message>
    <message>
        <source>Already identified</source>
        <translation>識別済みのもの</translation>
    </message>
    <message>
        <source>Amulets</source>
        <translation>魔除け</translation>
    </message>
    <message>
        <source>An Archeologist&apos;s fedora counts for %1</source>
        <translation>考古学者のfedoraの分は%1</translation>
    </message>
    <message>
        <source>An accepted prayer does not always fix a trouble.</source>
        <translation>祈りが聞き入れられても、トラブルが解決するとは限りません。</translation>
    </message>
    <message>
        <source>An angry shopkeeper adds a third</source>
        <translation>怒っている店主は3分の1上乗せする</translation>
    </message>
    <message>
        <source>An artifact falls to +0 instead</source>
        <translation>アーティファクトは代わりに+0になる</translation>
    </message>
    <message>
        <source>An asterisk marks a difference.</source>
        <translation>アスタリスクは相違点を示します。</translation>
    </message>
    <message>
        <source>An explosion hurts, and can kill; its damage is not counted here.</source>
        <translation>爆発はダメージを与え、死ぬこともありますが、ここでは計算に含みません。</translation>
    </message>
    <message>
        <source>An extinct species cannot be sent in</source>
        <translation>絶滅した種は呼び出せない</translation>
    </message>
    <message>
        <source>An overtaxed hero cannot teleport</source>
        <translation>荷重（Overtaxed）の状態では瞬間移動できない</translation>
    </message>
    <message>
        <source>An uncursed scroll adds one point</source>
        <translation>呪われていない巻物は1上げる</translation>
    </message>
    <message>
        <source>Angry shopkeeper</source>
        <translation>怒っている店主</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Any MediaWiki</source>
        <translation>汎用のMediaWiki</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外見</translation>
    </message>
    <message>
        <source>Appearance or inventory line</source>
        <translation>外見または持ち物の行</translation>
    </message>
    <message>
        <source>Are you a Tourist below level 15, or in a dunce cap or an uncovered shirt? It fits if that answer changes.</source>
        <translation>レベル15未満の観光客か、dunce capをかぶっているか、シャツが見えていますか？ この答えを変えると合います。</translation>
    </message>
    <message>
        <source>Are you buying or selling? It fits the other way round.</source>
        <translation>買値ですか、売値ですか？ 逆なら合います。</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>防具</translation>
    </message>
    <message>
        <source>Armor class</source>
        <translation>アーマークラス</translation>
    </message>
    <message>
        <source>Armor past its safe limit evaporates</source>
        <translation>安全な限度を超えた防具が蒸発する</translation>
    </message>
    <message>
        <source>Armor that is not magical adds 1</source>
        <translation>魔法の品でない防具は1を加える</translation>
    </message>
    <message>
        <source>Article</source>
        <translation>記事</translation>
    </message>
    <message>
        <source>Artifact</source>
        <translation>アーティファクト</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>アーティファクト</translation>
    </message>
    <message>
        <source>Artifacts created</source>
        <translation>生成済みのアーティファクト数</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Asked %1</source>
        <translation>言い値 %1</translation>
    </message>
    <message>
        <source>Asking price</source>
        <translation>店主の言い値</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>前提</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>At least one shore is not diagonal, and a teleport always finds land.</source>
        <translation>岸の少なくとも1つは斜め方向ではなく、瞬間移動では必ず陸地に着きます。</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>At new moon every hiss petrifies</source>
        <translation>新月には鳴き声で必ず石化する</translation>
    </message>
    <message>
        <source>At new moon every hiss petrifies, even with a lizard corpse in the pack</source>
        <translation>新月には、lizard corpseを持っていても鳴き声で必ず石化する</translation>
    </message>
    <message>
        <source>At the last prayer</source>
        <translation>前回祈ったとき</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Attitude</source>
        <translation>態度</translation>
    </message>
    <message>
        <source>Attributes are as the status line shows them.</source>
        <translation>能力値はステータス行の表示どおりです。</translation>
    </message>
    <message>
        <source>Audit against %1</source>
        <translation>%1との照合</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Base AC</source>
        <translation>基本AC</translation>
    </message>
    <message>
        <source>Base Luck</source>
        <translation>運の基本値</translation>
    </message>
    <message>
        <source>Base Luck cannot pass %1</source>
        <translation>運の基本値は%1を超えられない</translation>
    </message>
    <message>
        <source>Base chance from %1: %2</source>
        <translation>%1による基本確率：%2</translation>
    </message>
    <message>
        <source>Base die (large)</source>
        <translation>基本ダイス（対大型）</translation>
    </message>
    <message>
        <source>Base die (small)</source>
        <translation>基本ダイス（対小型）</translation>
    </message>
    <message>
        <source>Base item</source>
        <translation>元のアイテム</translation>
    </message>
    <message>
        <source>Base price</source>
        <translation>基本価格</translation>
    </message>
    <message>
        <source>Being worn</source>
        <translation>装備中</translation>
    </message>
    <message>
        <source>Between tries you recover fully and deal with whatever came out.</source>
        <translation>試行の合間に全快し、出てきたものには対処するものとします。</translation>
    </message>
    <message>
        <source>Blessed</source>
        <translation>祝福</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>盲目</translation>
    </message>
    <message>
        <source>Body armor</source>
        <translation>鎧</translation>
    </message>
    <message>
        <source>Boil it away</source>
        <translation>蒸発させる</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>ブックマークに追加</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>ブックマーク</translation>
    </message>
    <message>
        <source>Boots that are not fireproof burn after the step</source>
        <translation>耐火でない靴は、踏み込んだ後に燃える</translation>
    </message>
    <message>
        <source>Boots that are not fireproof burn before they can hold you up</source>
        <translation>耐火でない靴は、あなたを支える前に燃える</translation>
    </message>
    <message>
        <source>Boulders and statues</source>
        <translation>岩と彫像</translation>
    </message>
    <message>
        <source>Breathing takes 15 power.</source>
        <translation>ブレスには魔力が15必要です。</translation>
    </message>
    <message>
        <source>Breathless</source>
        <translation>無呼吸</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>買値</translation>
    </message>
    <message>
        <source>Buy, surcharged</source>
        <translation>買値（割増）</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>呼び名</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>中止しました。</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>持っているもの</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Cells checked against %1: %2. Wrong: %3. Places skipped: %4.</source>
        <translation>%1と照合したセル：%2個。誤り：%3個。飛ばした箇所：%4個。</translation>
    </message>
    <message>
        <source>Cells checked: %1. Wrong: %2. Places skipped: %3.</source>
        <translation>確認したセル：%1個。誤り：%2個。飛ばした箇所：%3個。</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Chance that it is cursed</source>
        <translation>呪われている確率</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>使用回数</translation>
    </message>
    <message>
        <source>Charges afterwards: the scroll&apos;s number, or else one more</source>
        <translation>充填後の使用回数：巻物の出目、さもなければ1増える</translation>
    </message>
    <message>
        <source>Charges in the marker</source>
        <translation>マーカーの使用回数</translation>
    </message>
    <message>
        <source>Charges that the writing needs</source>
        <translation>書くのに必要な使用回数</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>魅力</translation>
    </message>
    <message>
        <source>Charisma %1</source>
        <translation>魅力 %1</translation>
    </message>
    <message>
        <source>Charisma changes the price, unless it is 11 to 15</source>
        <translation>魅力が11～15以外なら値段が変わる</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Check a page&apos;s tables against the game</source>
        <translation>ページの表をゲームと照合</translation>
    </message>
    <message>
        <source>Check the count of a stack, your Charisma, the class and the game. A container&apos;s price includes its contents, and artifacts and gems follow other rules.</source>
        <translation>個数、魅力、分類、ゲームを確認してください。入れ物の値段は中身を含み、アーティファクトと宝石には別のルールがあります。</translation>
    </message>
    <message>
        <source>Choose the game</source>
        <translation>ゲームを選択</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Citations</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Citations checked: %1. Wrong: %2.</source>
        <translation>確認した出典：%1件。誤り：%2件。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>分類</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation>印を消す</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>タブを閉じる</translation>
    </message>
    <message>
        <source>Closest matches</source>
        <translation>近い候補</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>金貨</translation>
    </message>
    <message>
        <source>Cold freezes pools and moats, and hardens lava</source>
        <translation>冷気は水たまりと堀を凍らせ、溶岩を固める</translation>
    </message>
    <message>
        <source>Cold rays</source>
        <translation>冷気の光線の数</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>列…</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Common questions</source>
        <translation>よくある質問</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Confused</source>
        <translation>混乱</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>耐久力</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>入れ物</translation>
    </message>
    <message>
        <source>Containers and items at risk</source>
        <translation>被害のおそれがある入れ物とアイテム</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>コピーしました：%1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>%1でコピー</translation>
    </message>
    <message>
        <source>Copy as plain text</source>
        <translation>プレーンテキストでコピー</translation>
    </message>
    <message>
        <source>Copy as wiki markup</source>
        <translation>Wiki記法でコピー</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>コマンドをコピー</translation>
    </message>
    <message>
        <source>Copy the fixed page</source>
        <translation>修正済みのページをコピー</translation>
    </message>
    <message>
        <source>Corroded or rotted</source>
        <translation>腐食・腐敗</translation>
    </message>
    <message>
        <source>Counting from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Current power</source>
        <translation>現在の魔力</translation>
    </message>
    <message>
        <source>Curse status</source>
        <translation>祝呪</translation>
    </message>
    <message>
        <source>Cursed</source>
        <translation>呪い</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>Damage (large)</source>
        <translation>ダメージ（対大型）</translation>
    </message>
    <message>
        <source>Damage (small)</source>
        <translation>ダメージ（対小型）</translation>
    </message>
    <message>
        <source>Damage die</source>
        <translation>ダメージダイス</translation>
    </message>
    <message>
        <source>Damage from the explosion</source>
        <translation>爆発のダメージ</translation>
    </message>
    <message>
        <source>Damage from the shock</source>
        <translation>ショックのダメージ</translation>
    </message>
    <message>
        <source>Damage from walking on lava</source>
        <translation>溶岩の上を歩くダメージ</translation>
    </message>
    <message>
        <source>Damage, %1d%2</source>
        <translation>ダメージ（%1d%2）</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>ダークテーマ</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Days on the game&apos;s machine</source>
        <translation>ゲームを動かすマシンでの日付</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定値</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>所要ターン</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>素早さ</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>相違</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Diluted</source>
        <translation>薄まっている</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Disintegration leaves no corpse, and so no scales</source>
        <translation>分解では死体が残らず、鱗も残らない</translation>
    </message>
    <message>
        <source>Dive for it</source>
        <translation>潜って取る</translation>
    </message>
    <message>
        <source>Does a boulder pushed into liquid make dry land?</source>
        <translation>岩を液体に押し込むと陸地になる？</translation>
    </message>
    <message>
        <source>Does a given square get kelp when its level is made?</source>
        <translation>階の生成時、あるマスに昆布は置かれる？</translation>
    </message>
    <message>
        <source>Does a pit dug beside liquid flood, and with what?</source>
        <translation>液体の隣に掘った穴には何かが流れ込む？ 何が？</translation>
    </message>
    <message>
        <source>Does a were-creature that is left alone change shape?</source>
        <translation>放っておいた獣人は姿を変える？</translation>
    </message>
    <message>
        <source>Does one try bring up an item from the bottom?</source>
        <translation>1回で水底のアイテムを引き上げられる？</translation>
    </message>
    <message>
        <source>Does one try tame the hostile animal next to you?</source>
        <translation>隣の敵対的な動物を1回で手なずけられる？</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>ドラゴン</translation>
    </message>
    <message>
        <source>Dragon armor</source>
        <translation>ドラゴンの防具</translation>
    </message>
    <message>
        <source>Dragon armor decides the form, with no risk of system shock</source>
        <translation>ドラゴンの防具が姿を決め、システムショックの危険はない</translation>
    </message>
    <message>
        <source>Dragons</source>
        <translation>ドラゴン</translation>
    </message>
    <message>
        <source>Dropped scales are always uncursed and +0</source>
        <translation>残された鱗は常に呪われていない+0</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>ダンジョン</translation>
    </message>
    <message>
        <source>Dungeon level</source>
        <translation>ダンジョンの階</translation>
    </message>
    <message>
        <source>Each further ray rolls on from the turn that was set</source>
        <translation>光線を重ねるたびに、決まっていたターンから判定を続ける</translation>
    </message>
    <message>
        <source>Each point of positive enchantment adds 10 to the base price of armor and weapons.</source>
        <translation>防具と武器は、プラスの強化値1につき基本価格が10上がります。</translation>
    </message>
    <message>
        <source>Each quote fits alone. Are they all for the very same object, and from the shops named?</source>
        <translation>どの値段も単独では合います。すべて同一の品物について、指定の店で示されたものですか？</translation>
    </message>
    <message>
        <source>Each turn from %1 to %2 is rolled for in order; if none comes up, the ice stays for good</source>
        <translation>%1から%2までの各ターンを順に判定し、どれも当たらなければ氷は永久に残る</translation>
    </message>
    <message>
        <source>Elven armor, or a Wizard&apos;s cornuthaum, adds 1</source>
        <translation>エルフの防具や魔法使いのcornuthaumは1を加える</translation>
    </message>
    <message>
        <source>Embedded armor adds nothing to the dragon&apos;s own armor class</source>
        <translation>一体化した防具は、ドラゴン自身のアーマークラスに何も加えない</translation>
    </message>
    <message>
        <source>Enchantment</source>
        <translation>強化値</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Energy beyond your maximum raises it</source>
        <translation>最大値を超えた魔力で最大値が上がる</translation>
    </message>
    <message>
        <source>Erodeproof</source>
        <translation>劣化防止</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事象</translation>
    </message>
    <message>
        <source>Every attribute rises if your own Luck is 4 or more</source>
        <translation>本来の運が4以上なら、すべての能力値が上がる</translation>
    </message>
    <message>
        <source>Everything on this page is also said for %1.</source>
        <translation>このページの内容はすべて%1にも記載されています。</translation>
    </message>
    <message>
        <source>Excalibur does not exist yet, you have no gold, and wishes are declined.</source>
        <translation>Excaliburはまだ存在せず、所持金はなく、願いは辞退するものとします。</translation>
    </message>
    <message>
        <source>Excalibur needs a single long sword and experience level 5</source>
        <translation>Excaliburには1本だけのlong swordと経験レベル5が必要</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>正しい値</translation>
    </message>
    <message>
        <source>Expected tries: %1</source>
        <translation>試行回数の期待値：%1</translation>
    </message>
    <message>
        <source>Experience level</source>
        <translation>経験レベル</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1をエクスポート</translation>
    </message>
    <message>
        <source>Export everything</source>
        <translation>すべてエクスポート</translation>
    </message>
    <message>
        <source>Export language</source>
        <translation>エクスポートの言語</translation>
    </message>
    <message>
        <source>Export with preview…</source>
        <translation>プレビューしてエクスポート…</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>エクスポート：%1</translation>
    </message>
    <message>
        <source>Farlook cannot compare %1 with the %2 of %3, which is %4.</source>
        <translation>Farlookは%1を%3の%2（%4）と比較できません。</translation>
    </message>
    <message>
        <source>Farlook cannot make this table again: %1</source>
        <translation>Farlookはこの表を再生成できません：%1</translation>
    </message>
    <message>
        <source>Farlook does not know how to retrieve items from this terrain.</source>
        <translation>Farlookはこの地形からアイテムを回収する方法を把握していません。</translation>
    </message>
    <message>
        <source>Farlook does not know the calendar of %1.</source>
        <translation>Farlookは%1の暦を把握していません。</translation>
    </message>
    <message>
        <source>Farlook does not know these questions for both games: %1.</source>
        <translation>次の質問は、Farlookが両方のゲームについては把握していません：%1。</translation>
    </message>
    <message>
        <source>Farlook does not know this for %1.</source>
        <translation>Farlookは%1についてこれを把握していません。</translation>
    </message>
    <message>
        <source>Farlook does not know this for %1. Choose an official release.</source>
        <translation>Farlookは%1についてこれを把握していません。公式リリースを選んでください。</translation>
    </message>
    <message>
        <source>Farlook does not know what %1 holds.</source>
        <translation>Farlookは%1の内容を把握していません。</translation>
    </message>
    <message>
        <source>Farlook does not know what water does in %1.</source>
        <translation>Farlookは%1での水の作用を把握していません。</translation>
    </message>
    <message>
        <source>Farlook has no %1 for %2 in this game.</source>
        <translation>Farlookには、このゲームの%2の%1の情報がありません。</translation>
    </message>
    <message>
        <source>Farlook has nothing to change.</source>
        <translation>Farlookが変更する箇所はありません。</translation>
    </message>
    <message>
        <source>Farlook has only the figures from the tables of %1. The game&apos;s code may add damage or other effects.</source>
        <translation>Farlookにあるのは%1の表の数値だけです。ゲームのコードがダメージや他の効果を加えることがあります。</translation>
    </message>
    <message>
        <source>Farlook reads no table that is in HTML or inside a template.</source>
        <translation>FarlookはHTMLの表やテンプレート内の表を読み取りません。</translation>
    </message>
    <message>
        <source>Farlook&apos;s tools</source>
        <translation>Farlookのツール</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>設置物</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Files written: %1. Start with %2</source>
        <translation>書き出したファイル：%1個。最初に開くファイル：%2</translation>
    </message>
    <message>
        <source>Fill in from my hero</source>
        <translation>自分のキャラクターから入力</translation>
    </message>
    <message>
        <source>Fill it with boulders</source>
        <translation>岩で埋める</translation>
    </message>
    <message>
        <source>Fill the water and dig</source>
        <translation>水を埋めて掘る</translation>
    </message>
    <message>
        <source>Filled in from your hero.</source>
        <translation>キャラクターから入力しました。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Filter a table&apos;s column</source>
        <translation>表の列を絞り込む</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>絞り込み：%1</translation>
    </message>
    <message>
        <source>Find in page</source>
        <translation>ページ内検索</translation>
    </message>
    <message>
        <source>Fire dries up a pool, and no other water</source>
        <translation>火で干上がるのは水たまりだけ</translation>
    </message>
    <message>
        <source>Fire melts ice</source>
        <translation>火は氷を溶かす</translation>
    </message>
    <message>
        <source>Fire melts the ice, and within %1 turns a square thaws by itself with chance %2.</source>
        <translation>氷は火で溶けるほか、各マスは%1ターン以内に確率%2で自然に溶けます。</translation>
    </message>
    <message>
        <source>Fire resistance keeps you alive, and only water walking keeps you up</source>
        <translation>火への耐性があれば死なないが、沈まずに済むのは水上歩行だけ</translation>
    </message>
    <message>
        <source>Fire resistance protects you</source>
        <translation>火への耐性が守ってくれる</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>飛行</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飛行する</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食料</translation>
    </message>
    <message>
        <source>Food to throw, or a scroll of taming to read</source>
        <translation>投げる食べ物、または読むscroll of taming</translation>
    </message>
    <message>
        <source>For a restored game: Luck just before saving, without a luckstone&apos;s bonus</source>
        <translation>再開したゲームの場合：luckstoneのボーナスを除いたセーブ直前の運</translation>
    </message>
    <message>
        <source>For a restored game: when the sitting that ended in the save had begun</source>
        <translation>再開したゲームの場合：セーブで終えたプレイを始めた日時</translation>
    </message>
    <message>
        <source>For certain, %1.</source>
        <translation>確実に「%1」となります。</translation>
    </message>
    <message>
        <source>For certain, %1; at worst, %2: %3.</source>
        <translation>確実に「%1」となります。最悪は「%2」で%3。</translation>
    </message>
    <message>
        <source>For variants in which scales are a cloak that melds onto a suit</source>
        <translation>鱗がクローク扱いで、鎧と融合するバリアント用</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>記載の値</translation>
    </message>
    <message>
        <source>Found in %1: %2</source>
        <translation>%1での検索結果：%2</translation>
    </message>
    <message>
        <source>Free land squares next to it</source>
        <translation>隣接する空いた陸地のマス数</translation>
    </message>
    <message>
        <source>Freeze it</source>
        <translation>凍らせる</translation>
    </message>
    <message>
        <source>Freeze the water and dig</source>
        <translation>水を凍らせて掘る</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>出現頻度</translation>
    </message>
    <message>
        <source>Friday</source>
        <translation>金曜日</translation>
    </message>
    <message>
        <source>Friday the 13th</source>
        <translation>13日の金曜日</translation>
    </message>
    <message>
        <source>Friday the 13th takes 1 from Luck</source>
        <translation>13日の金曜日で運が1下がる</translation>
    </message>
    <message>
        <source>Friday the 13th: Luck is lower.</source>
        <translation>13日の金曜日：運が下がります。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>比較元</translation>
    </message>
    <message>
        <source>Full moon</source>
        <translation>満月</translation>
    </message>
    <message>
        <source>Full moon: Luck is higher, were-creatures change sooner, and dogs are hard to tame with food at night.</source>
        <translation>満月：運が上がり、獣人は変身しやすくなり、夜は犬を餌で手なずけにくくなります。</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Further branches: %1</source>
        <translation>その他の分岐：%1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Gender</source>
        <translation>性別</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Genocidable</source>
        <translation>虐殺可能</translation>
    </message>
    <message>
        <source>Gifts so far</source>
        <translation>これまでの下賜の数</translation>
    </message>
    <message>
        <source>Give a time</source>
        <translation>時刻を指定</translation>
    </message>
    <message>
        <source>Go through it</source>
        <translation>中を通る</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>所持金</translation>
    </message>
    <message>
        <source>Grease %1</source>
        <translation>%1に脂を塗る</translation>
    </message>
    <message>
        <source>Greased</source>
        <translation>脂が塗ってある</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>被害</translation>
    </message>
    <message>
        <source>Has ice made by a cold ray thawed by itself after so many turns?</source>
        <translation>冷気の光線でできた氷は、このターン数で自然に溶けている？</translation>
    </message>
    <message>
        <source>Having killed the quest leader counts for %1</source>
        <translation>クエストリーダーを殺した分は%1</translation>
    </message>
    <message>
        <source>Highest price asked</source>
        <translation>言い値の最高額</translation>
    </message>
    <message>
        <source>Highest price offered</source>
        <translation>提示額の最高額</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>体力</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>祝日</translation>
    </message>
    <message>
        <source>Holidays in those days, on your clock (%1)</source>
        <translation>この期間の祝日（手元の時計：%1）</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Hostile, awake, unafraid and in view next to you throughout</source>
        <translation>敵対的で、起きていて、怯えておらず、見える状態でずっと隣にいる</translation>
    </message>
    <message>
        <source>How</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>How far it has decayed</source>
        <translation>腐敗の進み具合</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>どれだけかかる？</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数</translation>
    </message>
    <message>
        <source>How many come</source>
        <translation>来る数</translation>
    </message>
    <message>
        <source>How many dragons come if I name one to a cursed scroll of genocide?</source>
        <translation>呪われたscroll of genocideでドラゴンを指定すると何体来る？</translation>
    </message>
    <message>
        <source>How many of exactly that species this game has made</source>
        <translation>このゲームでその種が生成された数</translation>
    </message>
    <message>
        <source>How many tries?</source>
        <translation>何回かかる？</translation>
    </message>
    <message>
        <source>How much damage does one plain hit do at this hour?</source>
        <translation>この時刻の通常攻撃1回のダメージは？</translation>
    </message>
    <message>
        <source>Humans, demons and covetous monsters cannot be tamed</source>
        <translation>人間、悪魔、宝物を狙うモンスターは手なずけられない</translation>
    </message>
    <message>
        <source>Ice never thaws by itself in this game</source>
        <translation>このゲームでは氷は自然には溶けない</translation>
    </message>
    <message>
        <source>Identified</source>
        <translation>識別済み</translation>
    </message>
    <message>
        <source>If I fall in</source>
        <translation>水に落ちたら</translation>
    </message>
    <message>
        <source>If it is cursed, it may not work as it should.</source>
        <translation>呪われていると正しく働かないことがあります。</translation>
    </message>
    <message>
        <source>If it is cursed, you cannot take it off again.</source>
        <translation>呪われていると外せなくなります。</translation>
    </message>
    <message>
        <source>If it lands in water, it pulls you in.</source>
        <translation>鉄球が水に落ちると引きずり込まれます。</translation>
    </message>
    <message>
        <source>If you go under, the chance that something is harmed is %1. Stacks harmed on average: %2.</source>
        <translation>水に沈んだ場合、何かが被害を受ける確率は%1です。被害を受ける品数の平均：%2。</translation>
    </message>
    <message>
        <source>If you go under, water harms nothing that is listed.</source>
        <translation>水に沈んでも、記載のアイテムに被害はありません。</translation>
    </message>
    <message>
        <source>In Juiblex&apos;s swamp, moat counts as pool</source>
        <translation>Juiblexの沼では、堀は水たまりとして扱われる</translation>
    </message>
    <message>
        <source>In any other form the armor is worn again</source>
        <translation>他の姿では防具を再び着た状態になる</translation>
    </message>
    <message>
        <source>In the midnight hour the undead roll their damage dice twice</source>
        <translation>真夜中の時間帯には、アンデッドはダメージダイスを2回振る</translation>
    </message>
    <message>
        <source>In the spell&apos;s school; restricted counts as unskilled</source>
        <translation>呪文の系統のスキル。restrictedはunskilledとして扱います</translation>
    </message>
    <message>
        <source>In this game the wand asks for no direction, and so holds more</source>
        <translation>このゲームでは杖が方向を尋ねないため、より多く充填できる</translation>
    </message>
    <message>
        <source>In this game, by any means, whether or not you have seen them</source>
        <translation>このゲームで生成された数。方法や、見たかどうかは問いません</translation>
    </message>
    <message>
        <source>In this much trouble the prayer timeout must be %1 or less</source>
        <translation>この程度のトラブルでは、祈りのタイムアウトが%1以下である必要がある</translation>
    </message>
    <message>
        <source>In those days, on your clock (%1)</source>
        <translation>この期間の出来事（手元の時計：%1）</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>知力</translation>
    </message>
    <message>
        <source>Intrinsics</source>
        <translation>内在能力</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>持ち物</translation>
    </message>
    <message>
        <source>Iron balls</source>
        <translation>鉄球</translation>
    </message>
    <message>
        <source>Iron chains</source>
        <translation>鉄の鎖</translation>
    </message>
    <message>
        <source>Is it safe to pray now?</source>
        <translation>今祈っても安全？</translation>
    </message>
    <message>
        <source>Is the price for a stack? It fits a count of %1.</source>
        <translation>複数個まとめての値段ではありませんか？ %1個なら合います。</translation>
    </message>
    <message>
        <source>Is the shopkeeper angry? It fits if that answer changes.</source>
        <translation>店主は怒っていますか？ この答えを変えると合います。</translation>
    </message>
    <message>
        <source>Is this corpse safe, and what might it give me?</source>
        <translation>この死体は食べても安全？ 何が得られる？</translation>
    </message>
    <message>
        <source>Is your Charisma right? It fits Charisma %1.</source>
        <translation>魅力は正しいですか？ 魅力%1なら合います。</translation>
    </message>
    <message>
        <source>It already holds you</source>
        <translation>すでに巻きつかれている</translation>
    </message>
    <message>
        <source>It blinds you</source>
        <translation>盲目になる</translation>
    </message>
    <message>
        <source>It confuses you</source>
        <translation>混乱する</translation>
    </message>
    <message>
        <source>It crosses one square at most, to a random shore, and your chance of drowning is %1.</source>
        <translation>渡れるのは最大1マスで、上がる岸はランダムです。溺れる確率は%1です。</translation>
    </message>
    <message>
        <source>It does not eat that</source>
        <translation>それは食べない</translation>
    </message>
    <message>
        <source>It does not fight; a round of attacks gives it a further chance to change.</source>
        <translation>戦闘はしないものとします。攻撃するたびに、姿を変える機会が増えます。</translation>
    </message>
    <message>
        <source>It happens to be erodeproof</source>
        <translation>たまたま劣化防止になっている</translation>
    </message>
    <message>
        <source>It happens to be greased</source>
        <translation>たまたま脂が塗られている</translation>
    </message>
    <message>
        <source>It howls</source>
        <translation>遠吠えする</translation>
    </message>
    <message>
        <source>It ignores you if it was invoked too recently.</source>
        <translation>前回の発動から間がないと無視されます。</translation>
    </message>
    <message>
        <source>It is an ordinary game after its first turn, you are below experience level 18, and not on the Quest.</source>
        <translation>通常のゲームの2ターン目以降で、経験レベルは18未満、クエストの階にはいません。</translation>
    </message>
    <message>
        <source>It is cancelled</source>
        <translation>無力化されている</translation>
    </message>
    <message>
        <source>It is harmless only with no charges left</source>
        <translation>無害なのは使用回数が0のときだけ</translation>
    </message>
    <message>
        <source>It is hostile</source>
        <translation>敵対している</translation>
    </message>
    <message>
        <source>It is in animal shape; in human shape it only becomes peaceful.</source>
        <translation>獣の姿であるものとします。人の姿では友好的になるだけです。</translation>
    </message>
    <message>
        <source>It is in trouble, hungry, or has a tameness below 5</source>
        <translation>困っているか、空腹か、なつき度が5未満</translation>
    </message>
    <message>
        <source>It is known for %1.</source>
        <translation>%1については情報があります。</translation>
    </message>
    <message>
        <source>It is noon, since no time of day was given.</source>
        <translation>時刻の指定がないため、正午とします。</translation>
    </message>
    <message>
        <source>It is not undead, so the hour does not matter</source>
        <translation>アンデッドではないので、時刻は関係ない</translation>
    </message>
    <message>
        <source>It is really a vampire</source>
        <translation>正体は吸血鬼</translation>
    </message>
    <message>
        <source>It is rotten, however fresh</source>
        <translation>新しくても腐っている</translation>
    </message>
    <message>
        <source>It is the only armor that you wear; otherwise the scroll may pick another piece.</source>
        <translation>身につけている防具はこれだけです。他にもあれば、巻物が別の防具を選ぶことがあります。</translation>
    </message>
    <message>
        <source>It knocks you out</source>
        <translation>気絶する</translation>
    </message>
    <message>
        <source>It lands anywhere on the level, perhaps in water again.</source>
        <translation>階のどこかに飛びます。また水の中かもしれません。</translation>
    </message>
    <message>
        <source>It leaves a corpse</source>
        <translation>死体を残す</translation>
    </message>
    <message>
        <source>It leaves a pit.</source>
        <translation>落し穴が残ります。</translation>
    </message>
    <message>
        <source>It may be</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>It may have no charges.</source>
        <translation>使用回数が残っていないかもしれません。</translation>
    </message>
    <message>
        <source>It may run out in mid-crossing.</source>
        <translation>渡っている途中で切れることがあります。</translation>
    </message>
    <message>
        <source>It may still blast you or slip from your grasp.</source>
        <translation>それでも衝撃を受けたり、手から逃げられたりすることがあります。</translation>
    </message>
    <message>
        <source>It resists</source>
        <translation>抵抗する</translation>
    </message>
    <message>
        <source>It shares your alignment and is peaceful all the same</source>
        <translation>属性が同じなので、それでも友好的になる</translation>
    </message>
    <message>
        <source>It splatters on the monster instead</source>
        <translation>代わりにモンスターに当たってつぶれる</translation>
    </message>
    <message>
        <source>It summons help</source>
        <translation>仲間を呼ぶ</translation>
    </message>
    <message>
        <source>It takes animal shape</source>
        <translation>獣の姿になる</translation>
    </message>
    <message>
        <source>It takes human shape</source>
        <translation>人の姿になる</translation>
    </message>
    <message>
        <source>It takes land at most three squares away.</source>
        <translation>3マス以内に陸地が必要です。</translation>
    </message>
    <message>
        <source>It takes three pools to count as one</source>
        <translation>水たまりは3つで1つと数える</translation>
    </message>
    <message>
        <source>It tries to hiss</source>
        <translation>シューと鳴こうとする</translation>
    </message>
    <message>
        <source>It tries to steal</source>
        <translation>盗もうとする</translation>
    </message>
    <message>
        <source>It tries to take hold</source>
        <translation>巻きつこうとする</translation>
    </message>
    <message>
        <source>It was revived only once: after a second time it leaves no scales.</source>
        <translation>蘇生は1回だけとします。2回蘇生すると鱗を残しません。</translation>
    </message>
    <message>
        <source>It will not be hungry for over 1000 turns</source>
        <translation>あと1000ターンを超えて空腹にならない</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Item and monster tables and boxes are checked against %1.</source>
        <translation>アイテムとモンスターの表および情報ボックスを%1と照合します。</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Items that are not fully known are taken to be: %1.</source>
        <translation>未識別の部分があるアイテムは次のものとみなします：%1。</translation>
    </message>
    <message>
        <source>Items that confer it</source>
        <translation>これを与えるアイテム</translation>
    </message>
    <message>
        <source>Its age makes you ill</source>
        <translation>古いせいで気分が悪くなる</translation>
    </message>
    <message>
        <source>Its blessing keeps the rust off</source>
        <translation>祝福が錆を防ぐ</translation>
    </message>
    <message>
        <source>Its own plus</source>
        <translation>元からのプラス</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳躍する</translation>
    </message>
    <message>
        <source>Kelp is put only in open water</source>
        <translation>昆布は開けた水面にだけ置かれる</translation>
    </message>
    <message>
        <source>Kelp is put there</source>
        <translation>そこに昆布が置かれる</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Killed by</source>
        <translation>倒し方</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>LOW..HIGH, LOW..HIGH:STEP, or a|b|c</source>
        <translation>下限..上限、下限..上限:刻み、または a|b|c</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Last sitting began</source>
        <translation>前回のプレイの開始日時</translation>
    </message>
    <message>
        <source>Lava flows in</source>
        <translation>溶岩が流れ込む</translation>
    </message>
    <message>
        <source>Lava squares next to it</source>
        <translation>隣接する溶岩のマス数</translation>
    </message>
    <message>
        <source>Least sacrifice for a gift</source>
        <translation>下賜に必要な最小の捧げ物</translation>
    </message>
    <message>
        <source>Least tries for a %1% chance that %2: %3. The chance is then %4.</source>
        <translation>「%2」の確率が%1%に達する最小の試行回数：%3。そのときの確率は%4です。</translation>
    </message>
    <message>
        <source>Least turns for a %1% chance that %2: %3. The chance is then %4.</source>
        <translation>「%2」の確率が%1%に達する最小のターン数：%3。そのときの確率は%4です。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Levitate</source>
        <translation>浮遊する</translation>
    </message>
    <message>
        <source>Levitation or flight keeps you above the lava</source>
        <translation>浮遊や飛行で溶岩の上にとどまる</translation>
    </message>
    <message>
        <source>Levitation, flight or water walking keeps you above the water</source>
        <translation>浮遊、飛行、水上歩行で水の上にとどまる</translation>
    </message>
    <message>
        <source>Light it and throw it at the floor beside the water, from well away.</source>
        <translation>火をつけ、十分離れた所から水の隣の床に投げます。</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>ライトテーマ</translation>
    </message>
    <message>
        <source>Limbless</source>
        <translation>手足なし</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Lines not understood: %1. The answers leave them out.</source>
        <translation>解釈できなかった行：%1。回答には反映されません。</translation>
    </message>
    <message>
        <source>Lines of your hero that were not read: %1.</source>
        <translation>キャラクターの記述で読み取れなかった行：%1。</translation>
    </message>
    <message>
        <source>Lines that were not read</source>
        <translation>読み取れなかった行</translation>
    </message>
    <message>
        <source>Listed as conveying</source>
        <translation>表の上で得られる能力</translation>
    </message>
    <message>
        <source>Local time on the machine that runs the game</source>
        <translation>ゲームを動かすマシンの現地時刻</translation>
    </message>
    <message>
        <source>Loss of hit points is left out.</source>
        <translation>体力の減少は含みません。</translation>
    </message>
    <message>
        <source>Lowest price asked</source>
        <translation>言い値の最低額</translation>
    </message>
    <message>
        <source>Lowest price offered</source>
        <translation>提示額の最低額</translation>
    </message>
    <message>
        <source>Lua modules</source>
        <translation>Luaモジュール</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>運</translation>
    </message>
    <message>
        <source>Luck %1</source>
        <translation>運 %1</translation>
    </message>
    <message>
        <source>Luck %1 nearly always shifts this roll by %2</source>
        <translation>運が%1なので、この出目はほぼ常に%2だけずれる</translation>
    </message>
    <message>
        <source>Luck comes back when Friday the 13th ends</source>
        <translation>13日の金曜日が終わると運が戻る</translation>
    </message>
    <message>
        <source>Luck from your starting gear is left out.</source>
        <translation>初期装備による運は含みません。</translation>
    </message>
    <message>
        <source>Luck gained</source>
        <translation>上がる運</translation>
    </message>
    <message>
        <source>Luck keeps it dry</source>
        <translation>運のおかげで濡れない</translation>
    </message>
    <message>
        <source>Luck lets you try to teleport</source>
        <translation>運よく瞬間移動を試みられる</translation>
    </message>
    <message>
        <source>Luck lost</source>
        <translation>失う運</translation>
    </message>
    <message>
        <source>Luck moves by 1 whenever the turn counter reaches a multiple of %1</source>
        <translation>ターン数が%1の倍数になるたびに運が1動く</translation>
    </message>
    <message>
        <source>Luck rises by 5/24 of that, up to 10, and bad Luck is wiped out</source>
        <translation>運がその5/24だけ上がり（上限10）、負の運は帳消しになる</translation>
    </message>
    <message>
        <source>Luck times out towards %1</source>
        <translation>運は時間とともに%1に近づく</translation>
    </message>
    <message>
        <source>Luck without a luckstone&apos;s bonus, but with what the date or a fedora gave</source>
        <translation>luckstoneのボーナスを除き、日付やfedoraの分を含めた運</translation>
    </message>
    <message>
        <source>Magic cancellation</source>
        <translation>魔法無効化（MC）</translation>
    </message>
    <message>
        <source>Magic fountain</source>
        <translation>魔法の泉</translation>
    </message>
    <message>
        <source>Magic resistance</source>
        <translation>魔法防御</translation>
    </message>
    <message>
        <source>Magic resistance stops a polymorph trap</source>
        <translation>魔法防御は変化の罠を防ぐ</translation>
    </message>
    <message>
        <source>Makes no difference here</source>
        <translation>ここでは影響しません</translation>
    </message>
    <message>
        <source>Many levels with water forbid it, the Castle among them.</source>
        <translation>城をはじめ、水のある階の多くでは禁止されています。</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>マークアップ</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材質</translation>
    </message>
    <message>
        <source>Matters for eggs and cream pies</source>
        <translation>卵とクリームパイの場合に影響します</translation>
    </message>
    <message>
        <source>Matters when it can resist the scroll</source>
        <translation>巻物に抵抗できる場合に影響します</translation>
    </message>
    <message>
        <source>Maximum hit points</source>
        <translation>最大体力</translation>
    </message>
    <message>
        <source>Maximum power</source>
        <translation>最大魔力</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>意味</translation>
    </message>
    <message>
        <source>MediaWiki dump</source>
        <translation>MediaWikiダンプ</translation>
    </message>
    <message>
        <source>Melded scales</source>
        <translation>融合した鱗</translation>
    </message>
    <message>
        <source>Melding erodeproofs the suit</source>
        <translation>融合で鎧が劣化防止になる</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Metal does not hinder this role&apos;s clerical spells</source>
        <translation>この職業の僧侶系呪文は金属に妨げられない</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>真夜中</translation>
    </message>
    <message>
        <source>Midnight: the undead hit harder.</source>
        <translation>真夜中：アンデッドの攻撃が強くなります。</translation>
    </message>
    <message>
        <source>Moat squares next to it</source>
        <translation>隣接する堀のマス数</translation>
    </message>
    <message>
        <source>Monday</source>
        <translation>月曜日</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>Monster is cancelled</source>
        <translation>モンスターが無力化されている</translation>
    </message>
    <message>
        <source>Monster&apos;s level</source>
        <translation>モンスターのレベル</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>Monsters that the scroll calls</source>
        <translation>巻物が呼び出すモンスターの数</translation>
    </message>
    <message>
        <source>Monsters wake if Luck is negative</source>
        <translation>運が負ならモンスターが目を覚ます</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月相</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>その他の設定</translation>
    </message>
    <message>
        <source>Most likely, %1: %2, which is also the worst outcome.</source>
        <translation>最も起こりやすいのは「%1」で%2。これは最悪の結果でもあります。</translation>
    </message>
    <message>
        <source>Most likely, %1: %2.</source>
        <translation>最も起こりやすいのは「%1」で%2。</translation>
    </message>
    <message>
        <source>Most likely, %1: %2; at best, %3: %4; at worst, %5: %6.</source>
        <translation>最も起こりやすいのは「%1」で%2。最良は「%3」で%4。最悪は「%5」で%6。</translation>
    </message>
    <message>
        <source>Most likely, %1: %2; at worst, %3: %4.</source>
        <translation>最も起こりやすいのは「%1」で%2。最悪は「%3」で%4。</translation>
    </message>
    <message>
        <source>Most likely, %1: %2; none of the listed outcomes is harmful.</source>
        <translation>最も起こりやすいのは「%1」で%2。記載の結果に有害なものはありません。</translation>
    </message>
    <message>
        <source>My hero</source>
        <translation>自分のキャラクター</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>個別の名前</translation>
    </message>
    <message>
        <source>Needed only for a quest artifact</source>
        <translation>クエストアーティファクトの場合のみ必要</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>必要なもの</translation>
    </message>
    <message>
        <source>Negative if it is hungry already</source>
        <translation>すでに空腹なら負の値</translation>
    </message>
    <message>
        <source>New hero</source>
        <translation>新しいキャラクター</translation>
    </message>
    <message>
        <source>New moon</source>
        <translation>新月</translation>
    </message>
    <message>
        <source>New moon: a cockatrice&apos;s hiss is far more dangerous.</source>
        <translation>新月：cockatriceのシューという声がはるかに危険になります。</translation>
    </message>
    <message>
        <source>New tab</source>
        <translation>新しいタブ</translation>
    </message>
    <message>
        <source>Next link or field</source>
        <translation>次のリンクまたは入力欄</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次の一致</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation>次のペイン</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>次のタブ</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>Night: gremlins can steal intrinsics, and were-creatures change sooner.</source>
        <translation>夜：グレムリンが内在能力を盗めるようになり、獣人は変身しやすくなります。</translation>
    </message>
    <message>
        <source>No differences were found.</source>
        <translation>違いは見つかりませんでした。</translation>
    </message>
    <message>
        <source>No kelp is put on the Planes</source>
        <translation>精霊界には昆布は置かれない</translation>
    </message>
    <message>
        <source>No monster whose death stops the moon has died.</source>
        <translation>死ぬと月を止めるモンスターは死んでいません。</translation>
    </message>
    <message>
        <source>No number of tries gives a %1% chance that %2. Going on to the end gives %3.</source>
        <translation>何回試しても「%2」の確率は%1%に達しません。最後まで続けた場合は%3です。</translation>
    </message>
    <message>
        <source>No number of tries up to %3 gives a %1% chance that %2. The chance is then %4.</source>
        <translation>%3回以内では「%2」の確率は%1%に達しません。その時点の確率は%4です。</translation>
    </message>
    <message>
        <source>No number of turns up to %3 gives a %1% chance that %2. The chance is then %4.</source>
        <translation>%3ターン以内では「%2」の確率は%1%に達しません。その時点の確率は%4です。</translation>
    </message>
    <message>
        <source>No prayer is accepted with negative Luck or an angry god</source>
        <translation>運が負のときや神が怒っているとき、祈りは聞き入れられない</translation>
    </message>
    <message>
        <source>No species is genocided or extinct, and monsters that appear get no move.</source>
        <translation>虐殺や絶滅した種はなく、現れたモンスターは行動しないものとします。</translation>
    </message>
    <message>
        <source>No wish or sacrifice has changed the prayer timeout.</source>
        <translation>願いや捧げ物で祈りのタイムアウトは変わっていません。</translation>
    </message>
    <message>
        <source>Normal size</source>
        <translation>標準サイズ</translation>
    </message>
    <message>
        <source>Not known for your hero, and so left at the default: %1.</source>
        <translation>キャラクターについて不明なため、既定値のままにした項目：%1。</translation>
    </message>
    <message>
        <source>Not known: %1.</source>
        <translation>不明：%1。</translation>
    </message>
    <message>
        <source>Not on this page</source>
        <translation>このページにはありません</translation>
    </message>
    <message>
        <source>Not recognised</source>
        <translation>認識できなかった文</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Nothing fills the Plane of Water</source>
        <translation>水の精霊界は埋められない</translation>
    </message>
    <message>
        <source>Nothing fits that price.</source>
        <translation>その値段に合うものはありません。</translation>
    </message>
    <message>
        <source>Nothing found in %1. Try fewer words, or another game.</source>
        <translation>%1では見つかりませんでした。語を減らすか、別のゲームを選んでください。</translation>
    </message>
    <message>
        <source>Nothing is genocided or extinct, and you have neither the Amulet nor aggravate monster.</source>
        <translation>虐殺や絶滅した種はなく、イェンダーの魔除けも反感もありません。</translation>
    </message>
    <message>
        <source>Nothing is left over lava</source>
        <translation>溶岩の上では何も残らない</translation>
    </message>
    <message>
        <source>Nothing leaves a corpse on the Rogue level</source>
        <translation>Rogueレベルでは死体が残らない</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Now and next, on your clock (%1)</source>
        <translation>現在と次回（手元の時計：%1）</translation>
    </message>
    <message>
        <source>Nutrition</source>
        <translation>栄養</translation>
    </message>
    <message>
        <source>Observed: this rule agrees with counts from the real game.</source>
        <translation>実測：このルールは実際のゲームでの集計と一致しています。</translation>
    </message>
    <message>
        <source>Occasion</source>
        <translation>出来事</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Odds are compared for sample questions only. Ask your own question in both games to be sure.</source>
        <translation>確率の比較は例題についてのみです。確かめるには、両方のゲームで自分の質問をしてください。</translation>
    </message>
    <message>
        <source>Offered %1</source>
        <translation>提示額 %1</translation>
    </message>
    <message>
        <source>Offers, if selling</source>
        <translation>売るときの提示額</translation>
    </message>
    <message>
        <source>Official releases</source>
        <translation>公式リリース</translation>
    </message>
    <message>
        <source>On a full-moon night a canine spurns food</source>
        <translation>満月の夜、犬の仲間が食べ物をはねつける</translation>
    </message>
    <message>
        <source>On a full-moon night it only howls</source>
        <translation>満月の夜は遠吠えしかしない</translation>
    </message>
    <message>
        <source>On the game&apos;s machine it is %1 (%2). The moon&apos;s phase is %3, and a game started now has base Luck %4.</source>
        <translation>ゲームを動かすマシンでは現在%1（%2）です。月相は%3で、今始めるゲームの運の基本値は%4です。</translation>
    </message>
    <message>
        <source>Once you are a dragon, you read no more of the scrolls.</source>
        <translation>ドラゴンになった後は、残りの巻物を読みません。</translation>
    </message>
    <message>
        <source>Once you are held, neither armor nor levitation helps</source>
        <translation>巻きつかれた後は、防具も浮遊も役に立たない</translation>
    </message>
    <message>
        <source>One of your unidentified items may be: %1.</source>
        <translation>未識別のアイテムに次のものがあるかもしれません：%1。</translation>
    </message>
    <message>
        <source>One push moves one boulder onto an empty square.</source>
        <translation>1回押して、岩1個を何もないマスへ動かします。</translation>
    </message>
    <message>
        <source>One wrap attack hits, from the water, while you are on land.</source>
        <translation>あなたは陸にいて、水中からの巻きつき攻撃が1回命中するものとします。</translation>
    </message>
    <message>
        <source>Only a magical bag or a wand of cancellation sets it off</source>
        <translation>爆発させるのは魔法の鞄かwand of cancellationだけ</translation>
    </message>
    <message>
        <source>Only adult dragons leave scales</source>
        <translation>鱗を残すのは成体のドラゴンだけ</translation>
    </message>
    <message>
        <source>Only against</source>
        <translation>特効の対象</translation>
    </message>
    <message>
        <source>Only armor and weapons take an enchantment</source>
        <translation>強化値を指定できるのは防具と武器だけ</translation>
    </message>
    <message>
        <source>Only cavemen and orcs may eat their own race</source>
        <translation>同族を食べてよいのは洞窟人とオークだけ</translation>
    </message>
    <message>
        <source>Only fire and cold change this terrain</source>
        <translation>この地形を変えるのは火と冷気だけ</translation>
    </message>
    <message>
        <source>Only fire melts the ice.</source>
        <translation>氷は火でしか溶けません。</translation>
    </message>
    <message>
        <source>Only kinds that you have ruled out fit.</source>
        <translation>合うのは除外済みの種類だけです。</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Open in a new tab</source>
        <translation>新しいタブで開く</translation>
    </message>
    <message>
        <source>Or until a dragon comes or the throne is exhausted</source>
        <translation>またはドラゴンが来るか、玉座の効果が尽きるまで</translation>
    </message>
    <message>
        <source>Or until it explodes</source>
        <translation>または爆発するまで</translation>
    </message>
    <message>
        <source>Or until the djinni comes out</source>
        <translation>またはジンが出るまで</translation>
    </message>
    <message>
        <source>Or until the fountain is gone</source>
        <translation>または泉がなくなるまで</translation>
    </message>
    <message>
        <source>Or until the ring comes up</source>
        <translation>または指輪が出るまで</translation>
    </message>
    <message>
        <source>Or until the sink becomes a fountain</source>
        <translation>または流し台が泉になるまで</translation>
    </message>
    <message>
        <source>Or until the throne vanishes</source>
        <translation>または玉座が消えるまで</translation>
    </message>
    <message>
        <source>Other carried items that are not fully known count as uncursed, and as the heaviest kind that they may be.</source>
        <translation>その他の未識別の持ち物は、呪われておらず、候補の中で最も重い種類であるとみなします。</translation>
    </message>
    <message>
        <source>Other formats</source>
        <translation>その他の形式</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Pages: %1 of %2</source>
        <translation>%2ページ中%1ページ</translation>
    </message>
    <message>
        <source>Paste a page&apos;s wikitext here.</source>
        <translation>ページのウィキテキストをここに貼り付けてください。</translation>
    </message>
    <message>
        <source>Paste or describe your hero, and the answers appear here. Every what-if question then starts from this hero.</source>
        <translation>キャラクターを貼り付けるか入力すると、ここに回答が表示されます。以後、「もしも」の質問はすべてこのキャラクターを前提にします。</translation>
    </message>
    <message>
        <source>Paste your inventory, see your risks</source>
        <translation>持ち物を貼り付けて危険を確認</translation>
    </message>
    <message>
        <source>Paste your inventory, your status lines or a whole dumplog here.</source>
        <translation>持ち物、ステータス行、またはダンプログ全体をここに貼り付けてください。</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>貼り付けたテキスト</translation>
    </message>
    <message>
        <source>Penalty for %1: %2</source>
        <translation>%1によるペナルティ：%2</translation>
    </message>
    <message>
        <source>Pin this answer</source>
        <translation>この回答を固定</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>固定中：%1</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>プレーンテキスト</translation>
    </message>
    <message>
        <source>Points that the scroll is worth</source>
        <translation>巻物による変化量</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>毒が塗ってある</translation>
    </message>
    <message>
        <source>Polymorphed into</source>
        <translation>変化後の姿</translation>
    </message>
    <message>
        <source>Pools next to it</source>
        <translation>隣接する水たまりの数</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>薬</translation>
    </message>
    <message>
        <source>Precaution</source>
        <translation>対策</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前の一致</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>前のタブ</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>値段</translation>
    </message>
    <message>
        <source>Price identification</source>
        <translation>値段識別</translation>
    </message>
    <message>
        <source>Price tables</source>
        <translation>価格表</translation>
    </message>
    <message>
        <source>Prices of unidentified items of the class %1, at Charisma %2</source>
        <translation>分類%1の未識別アイテムの値段（魅力%2）</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>特性</translation>
    </message>
    <message>
        <source>Protection from shape changers holds it in human shape</source>
        <translation>耐変化怪物の効果で人の姿のままになる</translation>
    </message>
    <message>
        <source>Protection from shape changers keeps the help away</source>
        <translation>耐変化怪物の効果で仲間は来ない</translation>
    </message>
    <message>
        <source>Punished</source>
        <translation>罰を受けている</translation>
    </message>
    <message>
        <source>Put %1 in %2</source>
        <translation>%1を%2に入れる</translation>
    </message>
    <message>
        <source>Put %1 in an oilskin sack</source>
        <translation>%1をoilskin sackに入れる</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>Quest artifact</source>
        <translation>クエストアーティファクト</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>Ranges and cases span whatever is unknown: curse status, identity and status.</source>
        <translation>範囲とケースは、不明な点（祝呪、正体、状態）をすべて含みます。</translation>
    </message>
    <message>
        <source>Read while confused, any scroll turns scales into a shield</source>
        <translation>混乱中に読むと、どの巻物でも鱗が盾になる</translation>
    </message>
    <message>
        <source>Read while confused, the scroll only gives or takes erodeproofing</source>
        <translation>混乱中に読むと、巻物は劣化防止を付けるか外すだけ</translation>
    </message>
    <message>
        <source>Read: this rule was read from the game&apos;s source, and not checked against play.</source>
        <translation>ソース読解：このルールはゲームのソースから読み取ったもので、実際のプレイでは確認していません。</translation>
    </message>
    <message>
        <source>Recharges</source>
        <translation>充填回数</translation>
    </message>
    <message>
        <source>References</source>
        <translation>脚注</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove any curse from %1</source>
        <translation>%1の呪いを（あれば）解く</translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation>ブックマークを削除</translation>
    </message>
    <message>
        <source>Remove the saved hero %1?</source>
        <translation>保存済みのキャラクター%1を削除しますか？</translation>
    </message>
    <message>
        <source>Reopen closed tab</source>
        <translation>閉じたタブを開き直す</translation>
    </message>
    <message>
        <source>Replace the saved hero %1?</source>
        <translation>保存済みのキャラクター%1を置き換えますか？</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Resistances</source>
        <translation>耐性</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>結果：%1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>計算結果</translation>
    </message>
    <message>
        <source>Revived before</source>
        <translation>蘇生したことがある</translation>
    </message>
    <message>
        <source>Ride a flying steed</source>
        <translation>飛べるペットに乗る</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>指輪</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>指輪</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>職業</translation>
    </message>
    <message>
        <source>Rolls within one go:</source>
        <translation>1回の試行での判定：</translation>
    </message>
    <message>
        <source>Rows: %1 of %2</source>
        <translation>%2行中%1行</translation>
    </message>
    <message>
        <source>Rusty, burnt or cracked</source>
        <translation>錆・焦げ・ひび</translation>
    </message>
    <message>
        <source>Sacks around it</source>
        <translation>包んでいる袋の数</translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation>土曜日</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save a year as .ics…</source>
        <translation>1年分を.icsで保存…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>PNGで保存…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save question</source>
        <translation>質問を保存</translation>
    </message>
    <message>
        <source>Saved heroes</source>
        <translation>保存したキャラクター</translation>
    </message>
    <message>
        <source>Saved questions</source>
        <translation>保存した質問</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>保存しました：%1</translation>
    </message>
    <message>
        <source>Saving gives back what Friday the 13th took</source>
        <translation>セーブすると13日の金曜日に下がった分が戻る</translation>
    </message>
    <message>
        <source>Saving takes back the full moon&apos;s Luck</source>
        <translation>セーブすると満月の分の運がなくなる</translation>
    </message>
    <message>
        <source>Scales become mail, and gain a point only from a blessed scroll</source>
        <translation>鱗は鱗鎧になり、祝福された巻物の場合だけ1上がる</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>巻物</translation>
    </message>
    <message>
        <source>Scrolls</source>
        <translation>巻物</translation>
    </message>
    <message>
        <source>Scrolls, spellbooks and potions outside a container may burn.</source>
        <translation>入れ物の外の巻物、魔法書、薬は燃えることがあります。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search names, messages and questions (%1)</source>
        <translation>名前、メッセージ、質問を検索（%1）</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>関連項目</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>売値</translation>
    </message>
    <message>
        <source>Sell, low offer</source>
        <translation>売値（安値）</translation>
    </message>
    <message>
        <source>She blesses the sword of a lawful hero, and curses any other</source>
        <translation>秩序の者の剣は祝福され、それ以外は呪われる</translation>
    </message>
    <message>
        <source>Shopkeepers offer half, or a third to tourists and dunces</source>
        <translation>店主の提示額は半額で、観光客や間抜けには3分の1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Show all %1 rows</source>
        <translation>全%1行を表示</translation>
    </message>
    <message>
        <source>Show that answer</source>
        <translation>その回答を表示</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>サイドバー</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>状況</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大きさ</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>スキル</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>飛ばした箇所</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>装備部位</translation>
    </message>
    <message>
        <source>Slot letter</source>
        <translation>持ち物の文字</translation>
    </message>
    <message>
        <source>Slots dropped at random until the load is light enough</source>
        <translation>十分軽くなるまでにランダムに落とす品数</translation>
    </message>
    <message>
        <source>Snare it with a bullwhip</source>
        <translation>bullwhipで絡め取る</translation>
    </message>
    <message>
        <source>Snaring needs Dexterity 15, or 6 for an Archeologist, and more when fumbling</source>
        <translation>絡め取るには素早さ15（考古学者は6）が必要で、不器用な状態ではさらに必要</translation>
    </message>
    <message>
        <source>Snaring needs levitation</source>
        <translation>絡め取るには浮遊が必要</translation>
    </message>
    <message>
        <source>So high an enchantment still gains a point</source>
        <translation>これほど高い強化値でも1上がる</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>この列で並べ替え</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>鳴き声</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>呪文</translation>
    </message>
    <message>
        <source>Spell level</source>
        <translation>呪文レベル</translation>
    </message>
    <message>
        <source>Spell school</source>
        <translation>呪文の系統</translation>
    </message>
    <message>
        <source>Spellbooks</source>
        <translation>魔法書</translation>
    </message>
    <message>
        <source>Spoilers for %1, worked out from the game&apos;s own rules.</source>
        <translation>ゲーム自体のルールから計算した%1のスポイラーです。</translation>
    </message>
    <message>
        <source>Stack of</source>
        <translation>まとめた個数</translation>
    </message>
    <message>
        <source>Stacks inside</source>
        <translation>中身の品数</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状況</translation>
    </message>
    <message>
        <source>Step in and crawl out</source>
        <translation>水に入って這い上がる</translation>
    </message>
    <message>
        <source>Stoning leaves a statue, and no scales</source>
        <translation>石化では彫像が残り、鱗は残らない</translation>
    </message>
    <message>
        <source>Stoning takes a few turns, in which it can be cured.</source>
        <translation>石化には数ターンかかり、その間に治療できます。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Strength beyond 18</source>
        <translation>18を超える強さ</translation>
    </message>
    <message>
        <source>Strength rises</source>
        <translation>強さが上がる</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>分野</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>分野</translation>
    </message>
    <message>
        <source>Suit under the scales</source>
        <translation>鱗の下の鎧</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation>日曜日</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>範囲計算</translation>
    </message>
    <message>
        <source>Swims</source>
        <translation>水泳</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>シンボル</translation>
    </message>
    <message>
        <source>System shock: a roll of 0 to 19 beats your Constitution</source>
        <translation>システムショック：0～19の出目が耐久力を上回る</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>タブ</translation>
    </message>
    <message>
        <source>Tameness</source>
        <translation>なつき度</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>瞬間移動する</translation>
    </message>
    <message>
        <source>Teleport it away</source>
        <translation>瞬間移動で飛ばす</translation>
    </message>
    <message>
        <source>Teleporting at will needs experience level %1</source>
        <translation>任意の瞬間移動には経験レベル%1が必要</translation>
    </message>
    <message>
        <source>Teleporting at will takes enough experience, power, Strength and food.</source>
        <translation>任意の瞬間移動には、十分な経験、魔力、強さ、満腹度が必要です。</translation>
    </message>
    <message>
        <source>Teleporting needs %1 power</source>
        <translation>瞬間移動には魔力%1が必要</translation>
    </message>
    <message>
        <source>Teleporting needs Strength %1</source>
        <translation>瞬間移動には強さ%1が必要</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Terrain: %1. Place: %2.</source>
        <translation>地形：%1。場所：%2。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>That artifact does not exist yet.</source>
        <translation>そのアーティファクトはまだ存在しません。</translation>
    </message>
    <message>
        <source>That dragon is genocided</source>
        <translation>そのドラゴンは虐殺済み</translation>
    </message>
    <message>
        <source>That food cannot make peace with this monster</source>
        <translation>その食べ物ではこのモンスターをなだめられない</translation>
    </message>
    <message>
        <source>That is more than the limit of %1.</source>
        <translation>上限の%1を超えています。</translation>
    </message>
    <message>
        <source>The 50 of 18/50; 100 for 18/**</source>
        <translation>18/50なら50、18/**なら100</translation>
    </message>
    <message>
        <source>The Amulet and the invocation items are not buried, and need no digging.</source>
        <translation>イェンダーの魔除けと儀式のアイテムは埋まらないため、掘る必要はありません。</translation>
    </message>
    <message>
        <source>The Amulet of Yendor may stop the teleport.</source>
        <translation>Amulet of Yendorが瞬間移動を妨げることがあります。</translation>
    </message>
    <message>
        <source>The Amulet of Yendor stops the teleport</source>
        <translation>Amulet of Yendorが瞬間移動を妨げる</translation>
    </message>
    <message>
        <source>The Lady of the Lake notices</source>
        <translation>湖の貴婦人が気づく</translation>
    </message>
    <message>
        <source>The altar is your own god&apos;s, who is not angry, and your prayer timeout is 0.</source>
        <translation>祭壇は自分の神のもので、神は怒っておらず、祈りのタイムアウトは0です。</translation>
    </message>
    <message>
        <source>The amulet of life saving undoes the death</source>
        <translation>amulet of life savingが死を取り消す</translation>
    </message>
    <message>
        <source>The answer depends on what you do not know about your items.</source>
        <translation>回答は、アイテムの未識別の部分によって変わります。</translation>
    </message>
    <message>
        <source>The armor has no object property.</source>
        <translation>防具に追加の特性はありません。</translation>
    </message>
    <message>
        <source>The armor is of its usual material, and has no object property.</source>
        <translation>防具は通常の材質で、追加の特性はありません。</translation>
    </message>
    <message>
        <source>The beast takes over, with 1 chance in %1 on each turn</source>
        <translation>毎ターン%1分の1の確率で獣になる</translation>
    </message>
    <message>
        <source>The blows themselves, and its chance to change on every turn, are left out.</source>
        <translation>攻撃そのものと、毎ターンの変身の機会は含みません。</translation>
    </message>
    <message>
        <source>The boulder fills the square</source>
        <translation>岩がマスを埋める</translation>
    </message>
    <message>
        <source>The box has no name.</source>
        <translation>情報ボックスに名前がありません。</translation>
    </message>
    <message>
        <source>The brain feeds yours</source>
        <translation>その脳があなたの脳の糧になる</translation>
    </message>
    <message>
        <source>The cell spans several columns.</source>
        <translation>このセルは複数の列にまたがっています。</translation>
    </message>
    <message>
        <source>The chances are for an item made at random outside Gehennom, and unchanged since.</source>
        <translation>確率は、ゲヘナの外でランダムに生成され、その後変化していないアイテムについてのものです。</translation>
    </message>
    <message>
        <source>The cloak comes undone and falls</source>
        <translation>クロークが外れて落ちる</translation>
    </message>
    <message>
        <source>The clock stands still meanwhile.</source>
        <translation>その間、時計は進まないものとします。</translation>
    </message>
    <message>
        <source>The command in the comment no longer makes this table.</source>
        <translation>コメント内のコマンドは、現在はこの表を生成しません。</translation>
    </message>
    <message>
        <source>The container keeps the water out</source>
        <translation>入れ物が水を防ぐ</translation>
    </message>
    <message>
        <source>The container lets the water in</source>
        <translation>入れ物に水が入る</translation>
    </message>
    <message>
        <source>The corpse gives energy</source>
        <translation>死体から魔力を得る</translation>
    </message>
    <message>
        <source>The corpse is acidic</source>
        <translation>死体は酸性</translation>
    </message>
    <message>
        <source>The corpse is less than 50 turns old.</source>
        <translation>死体は死後50ターン未満です。</translation>
    </message>
    <message>
        <source>The corpse is whole and fresh, not of your own race, and was never a pet.</source>
        <translation>死体は食べかけでなく新鮮で、同族でも元ペットでもありません。</translation>
    </message>
    <message>
        <source>The corpse is whole, and has never been on ice or found rotten.</source>
        <translation>死体は食べかけではなく、氷の上に置かれたことも、腐っていると判明したこともありません。</translation>
    </message>
    <message>
        <source>The corpse is worth its difficulty and one more: %1</source>
        <translation>死体の価値は難度＋1：%1</translation>
    </message>
    <message>
        <source>The count is granted: a d6 beats it</source>
        <translation>個数がかなえられる：d6がその数を上回る</translation>
    </message>
    <message>
        <source>The courtier is a dragon</source>
        <translation>廷臣がドラゴンである</translation>
    </message>
    <message>
        <source>The curse blinds if Luck is positive, and otherwise falls on the pack</source>
        <translation>運が正なら呪いで盲目になり、そうでなければ持ち物が呪われる</translation>
    </message>
    <message>
        <source>The cursed container leaks</source>
        <translation>呪われた入れ物に水が漏れ入る</translation>
    </message>
    <message>
        <source>The damage kills you</source>
        <translation>ダメージで死ぬ</translation>
    </message>
    <message>
        <source>The demon is grateful: 20 less the depth, in 100</source>
        <translation>悪魔が感謝する：100分の（20－深さ）</translation>
    </message>
    <message>
        <source>The dish washer, once for each sink</source>
        <translation>皿洗い（流し台ごとに1回）</translation>
    </message>
    <message>
        <source>The djinni has come out</source>
        <translation>ジンが出てきた</translation>
    </message>
    <message>
        <source>The djinni&apos;s mood</source>
        <translation>ジンの機嫌</translation>
    </message>
    <message>
        <source>The dragon carries nothing, and is neither a clone nor a shapeshifter.</source>
        <translation>ドラゴンは何も持っておらず、分身でも変身した別のモンスターでもありません。</translation>
    </message>
    <message>
        <source>The dragon is neither tame nor summoned: a pet leaves no scales in this game.</source>
        <translation>ドラゴンはペットでも召喚されたものでもありません。このゲームではペットは鱗を残しません。</translation>
    </message>
    <message>
        <source>The dragon leaves scales</source>
        <translation>ドラゴンが鱗を残す</translation>
    </message>
    <message>
        <source>The dragon was not summoned: a summoned one leaves nothing in this game.</source>
        <translation>ドラゴンは召喚されたものではありません。このゲームでは召喚されたものは何も残しません。</translation>
    </message>
    <message>
        <source>The drain backs up, with a ring the first time</source>
        <translation>排水が逆流し、初回は指輪が出る</translation>
    </message>
    <message>
        <source>The enchantment is granted</source>
        <translation>強化値がかなえられる</translation>
    </message>
    <message>
        <source>The enchantment is not known, and is taken to be +0, for: %1.</source>
        <translation>次のアイテムは強化値が不明なため、+0とみなします：%1。</translation>
    </message>
    <message>
        <source>The form expires, or you ask for this one in a second, controlled polymorph</source>
        <translation>変化が時間切れになるか、2回目の制御された変化でこの姿を選びます</translation>
    </message>
    <message>
        <source>The fountain dries up</source>
        <translation>泉が干上がる</translation>
    </message>
    <message>
        <source>The fountain is not in a town, and has not yet given a gem or coins.</source>
        <translation>泉は町の中になく、宝石や金貨はまだ出ていません。</translation>
    </message>
    <message>
        <source>The full moon adds 1 to Luck</source>
        <translation>満月で運が1上がる</translation>
    </message>
    <message>
        <source>The full moon&apos;s Luck ends with it</source>
        <translation>満月が終わるとその分の運もなくなる</translation>
    </message>
    <message>
        <source>The game has more than one %1, and the row fits none of them.</source>
        <translation>このゲームには%1が複数あり、この行はどれにも一致しません。</translation>
    </message>
    <message>
        <source>The game is now %1.</source>
        <translation>ゲームを%1に切り替えました。</translation>
    </message>
    <message>
        <source>The game keeps a holiday: %1</source>
        <translation>ゲーム内の祝日：%1</translation>
    </message>
    <message>
        <source>The game lists what a corpse conveys, but eating it may give none of that, and may not be safe.</source>
        <translation>ゲームには死体から得られる能力の一覧がありますが、食べても何も得られないことがあり、安全とも限りません。</translation>
    </message>
    <message>
        <source>The game makes no such item at random, so the kinds that fit count as equally likely.</source>
        <translation>このようなアイテムはランダムには生成されないため、合う種類はすべて同じ確率とみなします。</translation>
    </message>
    <message>
        <source>The game was started or restored on that date, since it looks at the calendar only then.</source>
        <translation>ゲームは開始時と再開時にしか暦を見ないため、その日に開始または再開したものとします。</translation>
    </message>
    <message>
        <source>The game&apos;s moon is full on %1</source>
        <translation>%1はゲーム内で満月</translation>
    </message>
    <message>
        <source>The game&apos;s moon is new on %1</source>
        <translation>%1はゲーム内で新月</translation>
    </message>
    <message>
        <source>The game&apos;s moon is not full on %1</source>
        <translation>%1はゲーム内で満月ではない</translation>
    </message>
    <message>
        <source>The game&apos;s moon is not new on %1</source>
        <translation>%1はゲーム内で新月ではない</translation>
    </message>
    <message>
        <source>The game&apos;s moon, and Fridays the 13th</source>
        <translation>ゲーム内の月と13日の金曜日</translation>
    </message>
    <message>
        <source>The grease keeps the water off, but washes away</source>
        <translation>脂は水をはじくが、流れ落ちる</translation>
    </message>
    <message>
        <source>The grease washes off</source>
        <translation>脂が流れ落ちる</translation>
    </message>
    <message>
        <source>The grease wears off</source>
        <translation>脂が落ちる</translation>
    </message>
    <message>
        <source>The hiss petrifies</source>
        <translation>鳴き声で石化する</translation>
    </message>
    <message>
        <source>The intrinsics listed are permanent and are all that you have.</source>
        <translation>記載の内在能力は永続的なもので、他には持っていません。</translation>
    </message>
    <message>
        <source>The item has at least one charge.</source>
        <translation>アイテムの使用回数は1以上残っています。</translation>
    </message>
    <message>
        <source>The item is light and alone on its square, with land all around.</source>
        <translation>アイテムは軽く、そのマスに1つだけあり、周りはすべて陸地です。</translation>
    </message>
    <message>
        <source>The item is worth %1</source>
        <translation>アイテムの価値は%1</translation>
    </message>
    <message>
        <source>The item rusts</source>
        <translation>アイテムが錆びる</translation>
    </message>
    <message>
        <source>The kick has an effect</source>
        <translation>蹴りに効果がある</translation>
    </message>
    <message>
        <source>The kind of lycanthropy</source>
        <translation>獣化病の種類</translation>
    </message>
    <message>
        <source>The lamp is wielded and still holds its djinni, which has room to appear.</source>
        <translation>ランプは手にしていて、中にはまだジンがおり、現れる場所もあります。</translation>
    </message>
    <message>
        <source>The last prayer set a timeout of %1 or less</source>
        <translation>前回の祈りで設定されたタイムアウトが%1以下</translation>
    </message>
    <message>
        <source>The last prayer succeeded, brought no special favor and came before turn 100,000.</source>
        <translation>前回の祈りは成功し、特別な恩恵はなく、100,000ターンより前でした。</translation>
    </message>
    <message>
        <source>The last prayer, or the start if you have never prayed</source>
        <translation>前回の祈り。一度も祈っていなければゲーム開始時</translation>
    </message>
    <message>
        <source>The last sitting ended on the day that it began.</source>
        <translation>前回のプレイは、始めた日のうちに終えたものとします。</translation>
    </message>
    <message>
        <source>The level forbids teleporting</source>
        <translation>瞬間移動が禁止された階</translation>
    </message>
    <message>
        <source>The luck items carried keep bad Luck from timing out</source>
        <translation>持っている運のアイテムが、負の運の回復を妨げる</translation>
    </message>
    <message>
        <source>The luck items carried keep good Luck from timing out</source>
        <translation>持っている運のアイテムが、正の運の減衰を防ぐ</translation>
    </message>
    <message>
        <source>The machine that runs the game shows the same time as this one: %1.</source>
        <translation>ゲームを動かすマシンの時刻は、このマシンと同じ%1とします。</translation>
    </message>
    <message>
        <source>The magic reaches the bag through any sacks</source>
        <translation>魔力が袋を通り抜けて鞄に届く</translation>
    </message>
    <message>
        <source>The magic works</source>
        <translation>魔法が働く</translation>
    </message>
    <message>
        <source>The marker runs out</source>
        <translation>マーカーのインクが切れる</translation>
    </message>
    <message>
        <source>The moat flows in</source>
        <translation>堀の水が流れ込む</translation>
    </message>
    <message>
        <source>The monster is awake and able to move, and you are not confused.</source>
        <translation>モンスターは起きていて動ける状態で、あなたは混乱していません。</translation>
    </message>
    <message>
        <source>The monster is of level %1; it would resist more often at a higher one.</source>
        <translation>モンスターのレベルは%1です。高いほど抵抗されやすくなります。</translation>
    </message>
    <message>
        <source>The monster&apos;s first attack that does ordinary damage hits, without a weapon.</source>
        <translation>通常のダメージを与える最初の攻撃が、武器なしで命中するものとします。</translation>
    </message>
    <message>
        <source>The moon and Friday the 13th are fixed when a game is started or restored, and hold until the next restore. Night and midnight are read from the clock all the time. The game&apos;s moon is not the sky&apos;s.</source>
        <translation>月と13日の金曜日はゲームの開始時または再開時に決まり、次の再開まで変わりません。夜と真夜中は常に時計から判定されます。ゲーム内の月は実際の月とは異なります。</translation>
    </message>
    <message>
        <source>The moon does not hinder taming by magic</source>
        <translation>魔法で手なずける場合、月は妨げにならない</translation>
    </message>
    <message>
        <source>The more water is left round the pit, the likelier it floods, with you in it.</source>
        <translation>穴の周りに水が多く残っているほど、あなたが中にいるまま浸水しやすくなります。</translation>
    </message>
    <message>
        <source>The new form fits the armor</source>
        <translation>新しい姿は鎧に合う</translation>
    </message>
    <message>
        <source>The number of items dropped is left out: for this pack it takes too much work.</source>
        <translation>この持ち物では計算量が多すぎるため、落とすアイテムの数は省いています。</translation>
    </message>
    <message>
        <source>The nurse cures that by the end of the meal</source>
        <translation>nurseの効果で、食べ終わるまでに治る</translation>
    </message>
    <message>
        <source>The object is made with a minus</source>
        <translation>アイテムがマイナスで生成される</translation>
    </message>
    <message>
        <source>The object is made with a plus of its own</source>
        <translation>アイテムが元からプラスで生成される</translation>
    </message>
    <message>
        <source>The object may be made with a minus</source>
        <translation>アイテムがマイナスで生成されることがある</translation>
    </message>
    <message>
        <source>The odds are for each boulder.</source>
        <translation>確率は岩1個あたりのものです。</translation>
    </message>
    <message>
        <source>The odds are for each try.</source>
        <translation>確率は1回あたりのものです。</translation>
    </message>
    <message>
        <source>The oilskin cloak keeps the body armor dry</source>
        <translation>oilskin cloakが鎧を濡らさない</translation>
    </message>
    <message>
        <source>The pack is in the order given, worn things first. Containers are empty, food is whole, and an iron ball that you are chained to is on the ground.</source>
        <translation>持ち物は指定の順で、身につけているものが先です。入れ物は空、食料は食べかけでなく、つながれた鉄球は地面にあります。</translation>
    </message>
    <message>
        <source>The poison takes effect</source>
        <translation>毒が効く</translation>
    </message>
    <message>
        <source>The pools flow in</source>
        <translation>水たまりの水が流れ込む</translation>
    </message>
    <message>
        <source>The potion shatters</source>
        <translation>薬が割れる</translation>
    </message>
    <message>
        <source>The present enchantment allows a die of %1</source>
        <translation>現在の強化値で決まるダイスの大きさは%1</translation>
    </message>
    <message>
        <source>The present hero has changes that are not saved. Discard them?</source>
        <translation>現在のキャラクターに未保存の変更があります。破棄しますか？</translation>
    </message>
    <message>
        <source>The price is for the whole stack.</source>
        <translation>値段はまとめた全個数分です。</translation>
    </message>
    <message>
        <source>The quest leader has been killed</source>
        <translation>クエストリーダーを殺した</translation>
    </message>
    <message>
        <source>The report lists what you still need to check yourself.</source>
        <translation>ご自身で確認が必要な箇所はレポートに示してあります。</translation>
    </message>
    <message>
        <source>The rest is too long to show; the odds count all of it.</source>
        <translation>残りは長すぎて表示できませんが、確率にはすべて含まれています。</translation>
    </message>
    <message>
        <source>The ring explodes: 1 in 7 for each plus, and always at -5 or lower</source>
        <translation>指輪が爆発する：プラス1につき7分の1、-5以下では必ず</translation>
    </message>
    <message>
        <source>The row has more cells than the table has headings.</source>
        <translation>この行のセルは表の見出しより多くなっています。</translation>
    </message>
    <message>
        <source>The row is about another game.</source>
        <translation>この行は別のゲームについてのものです。</translation>
    </message>
    <message>
        <source>The scales meld onto the suit, which is uncursed and gains no enchantment</source>
        <translation>鱗が鎧と融合し、鎧の呪いは解けるが強化値は上がらない</translation>
    </message>
    <message>
        <source>The scales refuse to meld onto this artifact, and nothing changes</source>
        <translation>鱗はこのアーティファクトとは融合せず、何も変わらない</translation>
    </message>
    <message>
        <source>The scroll changes its kind and leaves its enchantment</source>
        <translation>巻物は種類を変え、強化値は変えない</translation>
    </message>
    <message>
        <source>The scroll goes to the scales, and the results are theirs.</source>
        <translation>巻物は鱗に作用し、結果は鱗についてのものです。</translation>
    </message>
    <message>
        <source>The scroll goes to the scales, and the results are those of the suit under them.</source>
        <translation>巻物は鱗に作用し、結果はその下の鎧についてのものです。</translation>
    </message>
    <message>
        <source>The scroll is unidentified</source>
        <translation>巻物は未識別</translation>
    </message>
    <message>
        <source>The shop deals in the item, has not been robbed and has the cash.</source>
        <translation>店はそのアイテムを扱っていて、盗みに遭っておらず、現金があります。</translation>
    </message>
    <message>
        <source>The shopkeeper is angry</source>
        <translation>店主が怒っている</translation>
    </message>
    <message>
        <source>The sink has given nothing yet, and you are not levitating.</source>
        <translation>流し台からはまだ何も出ておらず、あなたは浮遊していません。</translation>
    </message>
    <message>
        <source>The size of a random stack</source>
        <translation>ランダムに決まる個数</translation>
    </message>
    <message>
        <source>The species dies out at %1 births</source>
        <translation>この種は%1体生成されると絶滅する</translation>
    </message>
    <message>
        <source>The spell is cast</source>
        <translation>呪文が成功する</translation>
    </message>
    <message>
        <source>The square is not at the edge of the map, and the level&apos;s own objects are left out.</source>
        <translation>マスはマップの端ではなく、その階に固有のアイテムは含みません。</translation>
    </message>
    <message>
        <source>The square&apos;s real type: Medusa&apos;s sea and Juiblex&apos;s swamp are moat</source>
        <translation>マスの実際の種類。Medusaの海とJuiblexの沼はmoatです</translation>
    </message>
    <message>
        <source>The stealing claw hits; the gremlin&apos;s other attacks are left out.</source>
        <translation>盗みの爪は命中するものとし、グレムリンの他の攻撃は含みません。</translation>
    </message>
    <message>
        <source>The sword loses a point of enchantment</source>
        <translation>剣の強化値が1下がる</translation>
    </message>
    <message>
        <source>The thaw is due by then</source>
        <translation>そのときまでに溶ける時期が来る</translation>
    </message>
    <message>
        <source>The throne cannot vanish once you have left it</source>
        <translation>玉座を離れた後は、玉座は消えない</translation>
    </message>
    <message>
        <source>The throne gives out</source>
        <translation>玉座の効果が尽きる</translation>
    </message>
    <message>
        <source>The throne has an effect</source>
        <translation>玉座の効果が起きる</translation>
    </message>
    <message>
        <source>The throne is fresh, has no container on it, and stands in an open room of the main dungeon.</source>
        <translation>玉座は未使用で、上に入れ物はなく、メインダンジョンの開けた部屋にあります。</translation>
    </message>
    <message>
        <source>The throne is not in Vlad&apos;s Tower, and the level allows mapping and teleporting.</source>
        <translation>玉座はヴラドの塔のものではなく、その階では地図の魔法と瞬間移動が使えます。</translation>
    </message>
    <message>
        <source>The throne vanishes</source>
        <translation>玉座が消える</translation>
    </message>
    <message>
        <source>The time is in the zone that the game&apos;s timezone option sets.</source>
        <translation>時刻はゲームの timezone オプションで設定したタイムゾーンのものです。</translation>
    </message>
    <message>
        <source>The timeout falls by 1 each turn</source>
        <translation>タイムアウトは1ターンごとに1減る</translation>
    </message>
    <message>
        <source>The timeout starts at %1</source>
        <translation>タイムアウトの初期値は%1</translation>
    </message>
    <message>
        <source>The touch hits; the bite is left out.</source>
        <translation>接触攻撃は命中するものとし、噛みつきは含みません。</translation>
    </message>
    <message>
        <source>The turn counter starts at 1; later in a game the first step can come sooner.</source>
        <translation>ターン数は1から数えます。ゲームの途中では、最初の変化がもっと早く来ることがあります。</translation>
    </message>
    <message>
        <source>The unknown kind or curse status makes no difference for: %1.</source>
        <translation>次のアイテムは、種類や祝呪が不明でも結果に影響しません：%1。</translation>
    </message>
    <message>
        <source>The wand explodes: earlier rechargings, cubed, in 343</source>
        <translation>杖が爆発する：343分の（これまでの充填回数の3乗）</translation>
    </message>
    <message>
        <source>The water puts it out and does no more</source>
        <translation>水で火が消えるだけで済む</translation>
    </message>
    <message>
        <source>The weapon is wielded. A stack shares one fate.</source>
        <translation>武器は手にしています。まとまったアイテムはすべて同じ結果になります。</translation>
    </message>
    <message>
        <source>The whip holds the item</source>
        <translation>鞭がアイテムを捕らえる</translation>
    </message>
    <message>
        <source>The wish works: 2 in the number of artifacts, this one included</source>
        <translation>願いがかなう：2÷（これを含むアーティファクトの数）</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Then change a field, or the game, to compare.</source>
        <translation>その後、入力欄やゲームを変えると比較できます。</translation>
    </message>
    <message>
        <source>There is no answer until the marked field is corrected.</source>
        <translation>印の付いた欄を修正するまで回答は出ません。</translation>
    </message>
    <message>
        <source>There is no free land to crawl to</source>
        <translation>這い上がれる空いた陸地がない</translation>
    </message>
    <message>
        <source>There is nothing to copy here yet.</source>
        <translation>コピーできるものはまだありません。</translation>
    </message>
    <message>
        <source>There is room around you, and the species is not genocided.</source>
        <translation>周囲に空きがあり、その種は虐殺されていません。</translation>
    </message>
    <message>
        <source>There is room for all that come, and no species is genocided or extinct.</source>
        <translation>来るモンスター全員分の空きがあり、虐殺や絶滅した種はありません。</translation>
    </message>
    <message>
        <source>These odds use each question&apos;s defaults, such as Luck 0 and an uncursed +0 item. Open a question to set your own.</source>
        <translation>これらの確率は、運0や呪われていない+0のアイテムなど、各質問の既定値によるものです。質問を開くと値を変更できます。</translation>
    </message>
    <message>
        <source>This appearance is shuffled in each play. It may be any of these:</source>
        <translation>この外見はプレイごとにシャッフルされます。候補は次のとおりです：</translation>
    </message>
    <message>
        <source>This artifact resists a cursed scroll</source>
        <translation>このアーティファクトは呪われた巻物に抵抗する</translation>
    </message>
    <message>
        <source>This artifact stays as it is instead</source>
        <translation>このアーティファクトは代わりにそのまま残る</translation>
    </message>
    <message>
        <source>This corpse can also take an intrinsic away, which is not counted here.</source>
        <translation>この死体は内在能力を奪うこともありますが、ここでは計算に含みません。</translation>
    </message>
    <message>
        <source>This dragon leaves no scales</source>
        <translation>このドラゴンは鱗を残さない</translation>
    </message>
    <message>
        <source>This flesh turns you to stone at once</source>
        <translation>この肉を食べると即座に石になる</translation>
    </message>
    <message>
        <source>This form cannot move</source>
        <translation>この姿は動けない</translation>
    </message>
    <message>
        <source>This form cannot pick things up</source>
        <translation>この姿では物を拾えない</translation>
    </message>
    <message>
        <source>This form is at home in lava</source>
        <translation>この姿は溶岩の中でも平気</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>このゲーム</translation>
    </message>
    <message>
        <source>This game has no item named %1.</source>
        <translation>このゲームに%1というアイテムはありません。</translation>
    </message>
    <message>
        <source>This game has no monster named %1.</source>
        <translation>このゲームに%1というモンスターはいません。</translation>
    </message>
    <message>
        <source>This game reads the calendar and the clock all the time, so Luck can change in mid-game. The game&apos;s moon is not the sky&apos;s.</source>
        <translation>このゲームは暦と時計を常に参照するため、プレイ中に運が変わることがあります。ゲーム内の月は実際の月とは異なります。</translation>
    </message>
    <message>
        <source>This is not a table of items or monsters that Farlook recognises.</source>
        <translation>Farlookが認識できるアイテムやモンスターの表ではありません。</translation>
    </message>
    <message>
        <source>This is the state at the end of the step. A hero who stays stuck in lava dies.</source>
        <translation>これは1歩進んだ直後の状態です。溶岩にはまったままだと死にます。</translation>
    </message>
    <message>
        <source>This material cannot be erodeproofed</source>
        <translation>この材質は劣化防止にできない</translation>
    </message>
    <message>
        <source>This name may mean</source>
        <translation>この名前が指すもの</translation>
    </message>
    <message>
        <source>This object costs a third more in every shop, until identified</source>
        <translation>この品は識別するまで、どの店でも3分の1高い</translation>
    </message>
    <message>
        <source>This one offer is a quarter less</source>
        <translation>今回の提示額だけ4分の1安い</translation>
    </message>
    <message>
        <source>This piece is safe down to -%1</source>
        <translation>この防具は-%1までは安全</translation>
    </message>
    <message>
        <source>This piece is safe up to +%1</source>
        <translation>この防具は+%1までは安全</translation>
    </message>
    <message>
        <source>This question does not take into account that you are polymorphed.</source>
        <translation>この質問は、あなたが変化中であることを考慮しません。</translation>
    </message>
    <message>
        <source>This question is not told that you are: %1.</source>
        <translation>この質問には次の状態が反映されていません：%1。</translation>
    </message>
    <message>
        <source>This rub brings the djinni</source>
        <translation>今回こするとジンが出る</translation>
    </message>
    <message>
        <source>This scroll takes at least %1 charges</source>
        <translation>この巻物には使用回数が最低%1必要</translation>
    </message>
    <message>
        <source>This shopkeeper offers a quarter less for everything unidentified</source>
        <translation>この店主は未識別の品すべてに4分の1安い額を提示する</translation>
    </message>
    <message>
        <source>This text comes from %1, but the answers are for %2.</source>
        <translation>このテキストは%1のものですが、回答は%2についてのものです。</translation>
    </message>
    <message>
        <source>This time, %1.</source>
        <translation>今回の結果：%1。</translation>
    </message>
    <message>
        <source>This venom always works</source>
        <translation>この毒は必ず効く</translation>
    </message>
    <message>
        <source>This water does not stay frozen</source>
        <translation>この水は凍ったままにならない</translation>
    </message>
    <message>
        <source>This water has no surface to stay above</source>
        <translation>この水には、上にとどまれる水面がない</translation>
    </message>
    <message>
        <source>Throw your iron ball across</source>
        <translation>鉄球を向こう側へ投げる</translation>
    </message>
    <message>
        <source>Thrown food flies true and reaches the monster.</source>
        <translation>投げた食べ物はそれずにモンスターに届きます。</translation>
    </message>
    <message>
        <source>Thrown food makes it peaceful at least</source>
        <translation>食べ物を投げれば少なくとも友好的になる</translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation>木曜日</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Time and date</source>
        <translation>時刻と日付</translation>
    </message>
    <message>
        <source>Time zone of the game&apos;s machine</source>
        <translation>ゲームを動かすマシンのタイムゾーン</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>題名</translation>
    </message>
    <message>
        <source>To</source>
        <translation>比較先</translation>
    </message>
    <message>
        <source>To cross, with the chance that it works</source>
        <translation>渡る方法と成功率</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>命中修正</translation>
    </message>
    <message>
        <source>To retrieve an item, with the chance that it works</source>
        <translation>アイテムを回収する方法と成功率</translation>
    </message>
    <message>
        <source>To-hit die</source>
        <translation>命中ダイス</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>今日：%1</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>トピック</translation>
    </message>
    <message>
        <source>Tourist surcharge</source>
        <translation>観光客割増</translation>
    </message>
    <message>
        <source>Tourists and dunces pay a third more</source>
        <translation>観光客や間抜けは3分の1多く払う</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>売買</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>特徴</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>罠</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>試行回数：%1</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>トラブル</translation>
    </message>
    <message>
        <source>True in</source>
        <translation>当てはまるゲーム</translation>
    </message>
    <message>
        <source>Try it with other settings</source>
        <translation>別の設定で試す</translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation>火曜日</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>ターン数</translation>
    </message>
    <message>
        <source>Turns since it died</source>
        <translation>死んでからのターン数</translation>
    </message>
    <message>
        <source>Turns since the freezing</source>
        <translation>凍らせてからのターン数</translation>
    </message>
    <message>
        <source>Turns until the pet is hungry</source>
        <translation>ペットが空腹になるまでのターン数</translation>
    </message>
    <message>
        <source>Type to fill in or correct what was read.</source>
        <translation>入力すると、読み取った内容を補足・修正できます。</translation>
    </message>
    <message>
        <source>Unchanging holds the change back</source>
        <translation>無変化が変身を抑える</translation>
    </message>
    <message>
        <source>Unchanging prevents any polymorph</source>
        <translation>無変化はあらゆる変化を防ぐ</translation>
    </message>
    <message>
        <source>Unchanging protects you</source>
        <translation>無変化が守ってくれる</translation>
    </message>
    <message>
        <source>Uncursed</source>
        <translation>呪われていない</translation>
    </message>
    <message>
        <source>Unknown items were tried one at a time, so what only two of them do together is missed.</source>
        <translation>不明なアイテムは1つずつ試したため、2つがそろって初めて起きる効果は含まれません。</translation>
    </message>
    <message>
        <source>Unless the scroll is blessed, a boulder falls on you too.</source>
        <translation>巻物が祝福されていないと、自分の上にも岩が落ちます。</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>固定を解除</translation>
    </message>
    <message>
        <source>Unsupported: Farlook does not know this for that game.</source>
        <translation>未対応：Farlookはそのゲームについてこれを把握していません。</translation>
    </message>
    <message>
        <source>Up to %1 missiles are always granted</source>
        <translation>飛び道具は%1個まで必ずかなえられる</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>%1を使います。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>変える項目</translation>
    </message>
    <message>
        <source>Venoms</source>
        <translation>毒液</translation>
    </message>
    <message>
        <source>Version differences</source>
        <translation>バージョン間の違い</translation>
    </message>
    <message>
        <source>Walk on it</source>
        <translation>上を歩く</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>杖</translation>
    </message>
    <message>
        <source>Wands</source>
        <translation>杖</translation>
    </message>
    <message>
        <source>Wands and horns work, and spells are cast successfully, below Skilled.</source>
        <translation>杖とホルンは正常に働き、呪文はSkilled未満のスキルで成功するものとします。</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Water blanks writing</source>
        <translation>水は文字を消す</translation>
    </message>
    <message>
        <source>Water cannot harm this item</source>
        <translation>このアイテムは水で傷まない</translation>
    </message>
    <message>
        <source>Water dilutes a potion</source>
        <translation>水は薬を薄める</translation>
    </message>
    <message>
        <source>Water, ice and lava</source>
        <translation>水、氷、溶岩</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Ways across</source>
        <translation>渡る方法</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Wearing</source>
        <translation>身につけているもの</translation>
    </message>
    <message>
        <source>Web site</source>
        <translation>ウェブサイト</translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation>水曜日</translation>
    </message>
    <message>
        <source>Weekday</source>
        <translation>曜日</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重さ</translation>
    </message>
    <message>
        <source>Weight does not matter on the Plane of Water</source>
        <translation>水の精霊界では重さは関係ない</translation>
    </message>
    <message>
        <source>Were-creature&apos;s shape</source>
        <translation>獣人の姿</translation>
    </message>
    <message>
        <source>What</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>What a flood does to you is another question: enter-water or enter-lava.</source>
        <translation>流れ込んだときあなたがどうなるかは、別の質問（enter-waterまたはenter-lava）で扱います。</translation>
    </message>
    <message>
        <source>What a potion or a polymorph goes on to do is not counted.</source>
        <translation>薬や変化がその後に及ぼす効果は含みません。</translation>
    </message>
    <message>
        <source>What a shop&apos;s price gives away</source>
        <translation>店の値段からわかること</translation>
    </message>
    <message>
        <source>What are you told on walking into a graveyard?</source>
        <translation>墓場に入るとどんなメッセージが出る？</translation>
    </message>
    <message>
        <source>What becomes of a hero who steps into deep water?</source>
        <translation>深い水に踏み込むとどうなる？</translation>
    </message>
    <message>
        <source>What becomes of a hero who steps into lava?</source>
        <translation>溶岩に踏み込むとどうなる？</translation>
    </message>
    <message>
        <source>What becomes of you</source>
        <translation>あなたはどうなるか</translation>
    </message>
    <message>
        <source>What cannot be dropped in time weighs %1</source>
        <translation>とっさに捨てられないものの重さは%1</translation>
    </message>
    <message>
        <source>What cannot erode is not made erodeproof</source>
        <translation>劣化しないものには劣化防止が付かない</translation>
    </message>
    <message>
        <source>What changed between two games</source>
        <translation>2つのゲームの間の変更点</translation>
    </message>
    <message>
        <source>What changed from %1 to %2</source>
        <translation>%1から%2への変更点</translation>
    </message>
    <message>
        <source>What changed in %1</source>
        <translation>%1での変更点</translation>
    </message>
    <message>
        <source>What comes of looting a throne while confused and carrying gold?</source>
        <translation>金貨を持って混乱中に玉座を#lootするとどうなる？</translation>
    </message>
    <message>
        <source>What comes of rubbing a magic lamp?</source>
        <translation>magic lampをこするとどうなる？</translation>
    </message>
    <message>
        <source>What do I get from kicking a sink?</source>
        <translation>流し台を蹴ると何が出る？</translation>
    </message>
    <message>
        <source>What do I really get if I wish for this?</source>
        <translation>これを願うと実際には何が手に入る？</translation>
    </message>
    <message>
        <source>What does a dragon leave when it dies?</source>
        <translation>ドラゴンは死ぬと何を残す？</translation>
    </message>
    <message>
        <source>What does a scroll of charging do to this ring?</source>
        <translation>この指輪にscroll of chargingを使うとどうなる？</translation>
    </message>
    <message>
        <source>What does a scroll of charging do to this wand?</source>
        <translation>この杖にscroll of chargingを使うとどうなる？</translation>
    </message>
    <message>
        <source>What does a sea monster&apos;s wrap attack do when it lands?</source>
        <translation>海のモンスターの巻きつき攻撃が当たるとどうなる？</translation>
    </message>
    <message>
        <source>What does a shopkeeper ask for this item, or offer for it?</source>
        <translation>このアイテムの店での買値や売値は？</translation>
    </message>
    <message>
        <source>What does fire or cold leave of a square?</source>
        <translation>火や冷気でマスはどうなる？</translation>
    </message>
    <message>
        <source>What does not stack comes singly</source>
        <translation>まとめられないものは1個だけ出る</translation>
    </message>
    <message>
        <source>What does one dunking do to one item the hero has?</source>
        <translation>1回水に浸かると、持ち物の1つはどうなる？</translation>
    </message>
    <message>
        <source>What does the calendar do to a game started or restored at this time?</source>
        <translation>この日時に開始・再開したゲームに、暦はどう影響する？</translation>
    </message>
    <message>
        <source>What happens to me and my body armor if I polymorph without control?</source>
        <translation>制御なしで変化すると、自分と鎧はどうなる？</translation>
    </message>
    <message>
        <source>What happens to my armor if I read enchant armor?</source>
        <translation>enchant armorを読むと防具はどうなる？</translation>
    </message>
    <message>
        <source>What happens to my wielded weapon if I read enchant weapon?</source>
        <translation>enchant weaponを読むと手にした武器はどうなる？</translation>
    </message>
    <message>
        <source>What happens when I dip this in a fountain, and what are my chances of Excalibur?</source>
        <translation>これを泉に浸すとどうなる？ Excaliburを得る確率は？</translation>
    </message>
    <message>
        <source>What happens when I drink from a fountain?</source>
        <translation>泉の水を飲むとどうなる？</translation>
    </message>
    <message>
        <source>What happens when I drink from a sink?</source>
        <translation>流し台の水を飲むとどうなる？</translation>
    </message>
    <message>
        <source>What happens when I sit on a throne?</source>
        <translation>玉座に座るとどうなる？</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>もしも…</translation>
    </message>
    <message>
        <source>What is base Luck after some turns in which nothing else changes it?</source>
        <translation>他に何も起きずにターンが過ぎると、運の基本値はいくつになる？</translation>
    </message>
    <message>
        <source>What is in %1 is not listed, and so not counted.</source>
        <translation>%1の中身は記載がないため、計算に入れていません。</translation>
    </message>
    <message>
        <source>What is inside your containers is not counted, nor is its weight.</source>
        <translation>入れ物の中身は、重さも含めて計算に入れていません。</translation>
    </message>
    <message>
        <source>What is my chance of casting this spell?</source>
        <translation>この呪文の成功率は？</translation>
    </message>
    <message>
        <source>What is not shown as rustproof is taken to rust. Grease comes off in half of all dunkings.</source>
        <translation>錆びないと表示されていないものは錆びるとみなします。脂は水に浸かると半分の確率で落ちます。</translation>
    </message>
    <message>
        <source>What it takes</source>
        <translation>盗まれるもの</translation>
    </message>
    <message>
        <source>What sinks in a pool counts as left. A random extra object does not count.</source>
        <translation>水たまりに沈んだものも残したものとして数えます。ランダムな追加のアイテムは数えません。</translation>
    </message>
    <message>
        <source>What sound does a canine make when you chat to it?</source>
        <translation>犬の仲間に話しかけると、どう鳴く？</translation>
    </message>
    <message>
        <source>What the corpse tries to give</source>
        <translation>死体が与えようとする能力</translation>
    </message>
    <message>
        <source>What the water does</source>
        <translation>水の効果</translation>
    </message>
    <message>
        <source>What was frozen</source>
        <translation>凍らせたもの</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>読み取った内容</translation>
    </message>
    <message>
        <source>What was rolled</source>
        <translation>乱数の出目</translation>
    </message>
    <message>
        <source>What would help most, in stacks saved on average</source>
        <translation>効果の大きい対策（守れる品数の平均）</translation>
    </message>
    <message>
        <source>What you gain is temporary.</source>
        <translation>得られる効果は一時的です。</translation>
    </message>
    <message>
        <source>What you kill yourself leaves its remains even on lava</source>
        <translation>自分で倒した相手は溶岩の上でも死体などを残す</translation>
    </message>
    <message>
        <source>What you put in holds nothing else, and goes in once: each new try is a new risk.</source>
        <translation>入れる物には他に何も入っておらず、入れるのは1回です。入れ直すたびに新たな危険があります。</translation>
    </message>
    <message>
        <source>What-if questions</source>
        <translation>「もしも」の質問</translation>
    </message>
    <message>
        <source>When carried</source>
        <translation>所持時</translation>
    </message>
    <message>
        <source>When invoked</source>
        <translation>発動時</translation>
    </message>
    <message>
        <source>When wielded or worn</source>
        <translation>装備時</translation>
    </message>
    <message>
        <source>Where a fireball bursts or a potion lands</source>
        <translation>火の玉が爆発する場所、または薬が落ちる場所</translation>
    </message>
    <message>
        <source>Which effect</source>
        <translation>どの効果か</translation>
    </message>
    <message>
        <source>Whose breath it is</source>
        <translation>誰のブレスか</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Why, in %1</source>
        <translation>%1での理由</translation>
    </message>
    <message>
        <source>Why, in case %1</source>
        <translation>ケース%1での理由</translation>
    </message>
    <message>
        <source>Wielded</source>
        <translation>手にしている</translation>
    </message>
    <message>
        <source>Wielding</source>
        <translation>手にしているもの</translation>
    </message>
    <message>
        <source>Wiki</source>
        <translation>Wiki</translation>
    </message>
    <message>
        <source>Wiki audit</source>
        <translation>Wikiの検証</translation>
    </message>
    <message>
        <source>Wiki markup</source>
        <translation>Wiki記法</translation>
    </message>
    <message>
        <source>Wikitext</source>
        <translation>ウィキテキスト</translation>
    </message>
    <message>
        <source>Will I get this artifact if I wish for it?</source>
        <translation>このアーティファクトは願えば手に入る？</translation>
    </message>
    <message>
        <source>Will I manage to write this scroll with a magic marker, and at what cost?</source>
        <translation>magic markerでこの巻物を書ける？ 消費はどれくらい？</translation>
    </message>
    <message>
        <source>Will my bag of holding explode if I put this in?</source>
        <translation>これを入れるとbag of holdingは爆発する？</translation>
    </message>
    <message>
        <source>Will this sacrifice bring a gift, or Luck?</source>
        <translation>この捧げ物で下賜や運は得られる？</translation>
    </message>
    <message>
        <source>Wisdom</source>
        <translation>賢さ</translation>
    </message>
    <message>
        <source>Wish</source>
        <translation>願い</translation>
    </message>
    <message>
        <source>With a chest on the level, the gold goes there and no monster comes</source>
        <translation>階に宝箱があると金貨はそこへ入り、モンスターは来ない</translation>
    </message>
    <message>
        <source>With average Strength and Constitution, this form cannot lift any more</source>
        <translation>平均的な強さと耐久力では、この姿はこれ以上持ち上げられない</translation>
    </message>
    <message>
        <source>With lycanthropy, do you turn into the beast within some turns?</source>
        <translation>獣化病のとき、一定ターン以内に獣になる？</translation>
    </message>
    <message>
        <source>With negative Luck, a plus above 2 becomes a minus</source>
        <translation>運が負だと、2を超えるプラスはマイナスになる</translation>
    </message>
    <message>
        <source>With negative Luck, any curse status asked for comes out cursed</source>
        <translation>運が負だと、祝呪をどう指定しても呪われて出てくる</translation>
    </message>
    <message>
        <source>With negative Luck, erodeproofing is refused</source>
        <translation>運が負だと、劣化防止はかなえられない</translation>
    </message>
    <message>
        <source>With no suit to meld onto, or read while confused, the scroll makes you a dragon</source>
        <translation>融合する鎧がないときや混乱中に読むと、あなたがドラゴンになる</translation>
    </message>
    <message>
        <source>With several tries, an event counts if it happens at least once.</source>
        <translation>複数回試す場合、1回でも起きた事象を数えます。</translation>
    </message>
    <message>
        <source>With the boots gone, nothing holds you up on the next square of lava.</source>
        <translation>靴を失うと、次の溶岩のマスであなたを支えるものはありません。</translation>
    </message>
    <message>
        <source>Without fire resistance each step costs 6d6; the odds are for the first.</source>
        <translation>火への耐性がないと1歩ごとに6d6のダメージを受けます。確率は最初の1歩のものです。</translation>
    </message>
    <message>
        <source>Without system shock you take a random form, which may burst or shed this armor.</source>
        <translation>システムショックがなければランダムな姿になり、この鎧が壊れたり脱げたりすることがあります。</translation>
    </message>
    <message>
        <source>Without teleport control you land at random.</source>
        <translation>瞬間移動制御がないと行き先はランダムです。</translation>
    </message>
    <message>
        <source>Words to look for, or a comparison such as =iron, !=0 or &gt;=5</source>
        <translation>検索する語、または =iron、!=0、&gt;=5 などの比較式</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Writes every page and table of the chosen game. Files that Farlook did not make are never overwritten.</source>
        <translation>選んだゲームのすべてのページと表を書き出します。Farlookが作成したもの以外のファイルは上書きしません。</translation>
    </message>
    <message>
        <source>You are a Tourist below level 15, or wear a dunce cap or an uncovered shirt.</source>
        <translation>レベル15未満の観光客であるか、dunce capをかぶっているか、シャツが見えている場合です。</translation>
    </message>
    <message>
        <source>You are a human in your natural form, no lycanthrope, and have no polymorph control at first.</source>
        <translation>あなたは本来の姿の人間で、獣化病ではなく、最初は変化制御を持っていません。</translation>
    </message>
    <message>
        <source>You are awake and on foot, on a level that allows teleporting unless the place forbids it. You are punished or lame only if your text shows it.</source>
        <translation>あなたは起きていて徒歩で、場所が禁じていない限り瞬間移動できる階にいます。罰や足の負傷は、テキストに示されている場合のみ考慮します。</translation>
    </message>
    <message>
        <source>You are awake, unimpaired, not hungry and not riding, and you know no spells.</source>
        <translation>あなたは起きていて、状態異常も空腹もなく、騎乗しておらず、呪文を知りません。</translation>
    </message>
    <message>
        <source>You are in the main dungeon, without the Amulet or a ring of aggravate monster, and not levitating.</source>
        <translation>メインダンジョンにいて、イェンダーの魔除けもring of aggravate monsterもなく、浮遊していません。</translation>
    </message>
    <message>
        <source>You are in your own form, with full energy and middling attributes, and cannot choke.</source>
        <translation>あなたは本来の姿で、魔力は満タン、能力値は中程度で、窒息はしないものとします。</translation>
    </message>
    <message>
        <source>You are in your own form, without unchanging or polymorph control, and the dragon is not genocided.</source>
        <translation>あなたは本来の姿で、無変化も変化制御もなく、そのドラゴンは虐殺されていません。</translation>
    </message>
    <message>
        <source>You are not a clay golem.</source>
        <translation>あなたはclay golemではありません。</translation>
    </message>
    <message>
        <source>You are not already turning to stone, and stone golems have not been genocided.</source>
        <translation>まだ石化は始まっておらず、stone golemは虐殺されていません。</translation>
    </message>
    <message>
        <source>You are not confused.</source>
        <translation>混乱していません。</translation>
    </message>
    <message>
        <source>You are not on an altar, in Gehennom, or in undead or demon form.</source>
        <translation>祭壇の上にもゲヘナにもおらず、アンデッドや悪魔の姿でもありません。</translation>
    </message>
    <message>
        <source>You are on foot.</source>
        <translation>あなたは徒歩です。</translation>
    </message>
    <message>
        <source>You are remade as a human instead</source>
        <translation>代わりに人間として生まれ変わる</translation>
    </message>
    <message>
        <source>You are visible, so the invisibility is temporary; if you were invisible it would be permanent.</source>
        <translation>あなたは透明ではないため、透明化は一時的です。すでに透明なら永続します。</translation>
    </message>
    <message>
        <source>You can speak, see and hear.</source>
        <translation>あなたは話せて、目も耳も利きます。</translation>
    </message>
    <message>
        <source>You can swim or do without air</source>
        <translation>泳げるか、呼吸が要らない</translation>
    </message>
    <message>
        <source>You can wear a shield, so that any further scroll finds it.</source>
        <translation>盾を装備できるため、以後の巻物はその盾に作用します。</translation>
    </message>
    <message>
        <source>You cannot get down to the bottom</source>
        <translation>底まで潜れない</translation>
    </message>
    <message>
        <source>You cannot stay in the water</source>
        <translation>水中にとどまれない</translation>
    </message>
    <message>
        <source>You cannot wish for your own quest artifact</source>
        <translation>自分のクエストアーティファクトは願えない</translation>
    </message>
    <message>
        <source>You carry a weight of %1 and can climb out with %2</source>
        <translation>持ち物の重さは%1で、%2までなら這い上がれる</translation>
    </message>
    <message>
        <source>You dig down with a pick-axe in ordinary floor and stop at the pit.</source>
        <translation>普通の床をpick-axeで下に掘り、落し穴ができたところでやめます。</translation>
    </message>
    <message>
        <source>You do not change beside a hostile monster</source>
        <translation>敵対的なモンスターの隣では変身しない</translation>
    </message>
    <message>
        <source>You do not zap the wand between scrolls.</source>
        <translation>巻物を読む合間に杖は振りません。</translation>
    </message>
    <message>
        <source>You eat to the end unless the game stops you.</source>
        <translation>ゲームに中断されない限り、最後まで食べます。</translation>
    </message>
    <message>
        <source>You fall in once and climb straight out, dropping nothing.</source>
        <translation>1回落ちて、何も落とさずにすぐ這い上がります。</translation>
    </message>
    <message>
        <source>You gain it: the monster&apos;s level, in %1</source>
        <translation>能力を得る：%1分の（モンスターのレベル）</translation>
    </message>
    <message>
        <source>You get a map if Luck is negative or you already see invisible</source>
        <translation>運が負か、すでに可視の能力があれば地図を得る</translation>
    </message>
    <message>
        <source>You guess how to write an unknown scroll</source>
        <translation>知らない巻物の書き方を当てる</translation>
    </message>
    <message>
        <source>You have been in this room before</source>
        <translation>この部屋に入ったことがある</translation>
    </message>
    <message>
        <source>You have gold for each attempt, and each monster is gone before the next.</source>
        <translation>毎回の試行に使う金貨があり、モンスターは次の試行までにいなくなります。</translation>
    </message>
    <message>
        <source>You have neither polymorphitis nor polymorph control.</source>
        <translation>変化能力も変化制御も持っていません。</translation>
    </message>
    <message>
        <source>You have no scrolls, spellbooks or potions, whose burning would add damage.</source>
        <translation>燃えるとダメージが増える巻物、魔法書、薬は持っていません。</translation>
    </message>
    <message>
        <source>You have not been crowned, killed the Wizard of Yendor or done the invocation.</source>
        <translation>戴冠しておらず、Wizard of Yendorを倒しておらず、儀式も行っていません。</translation>
    </message>
    <message>
        <source>You have only the listed intrinsics: your role and race add none.</source>
        <translation>内在能力は記載のものだけで、職業や種族による追加はありません。</translation>
    </message>
    <message>
        <source>You have seen the item, you are not hungry, and any container is empty.</source>
        <translation>アイテムを見たことがあり、空腹ではなく、入れ物は空です。</translation>
    </message>
    <message>
        <source>You lack intrinsic speed; if you have it, you lose it instead.</source>
        <translation>内在能力の加速は持っていないものとします。持っていれば逆に失います。</translation>
    </message>
    <message>
        <source>You look in your own pack</source>
        <translation>自分の持ち物を探る</translation>
    </message>
    <message>
        <source>You loot in the ordinary way</source>
        <translation>普通に物色する</translation>
    </message>
    <message>
        <source>You may also see:</source>
        <translation>次のメッセージが出ることもあります：</translation>
    </message>
    <message>
        <source>You must be on sound legs, unburdened and fed, with Strength 6.</source>
        <translation>足に怪我がなく、荷物が軽く、空腹でなく、強さが6以上必要です。</translation>
    </message>
    <message>
        <source>You must not be levitating, flying or water walking.</source>
        <translation>浮遊、飛行、水上歩行の状態ではできません。</translation>
    </message>
    <message>
        <source>You remember the spell, and have the energy, nutrition and strength for it.</source>
        <translation>呪文を覚えていて、必要な魔力、栄養、強さがあります。</translation>
    </message>
    <message>
        <source>You resist stoning</source>
        <translation>石化への耐性がある</translation>
    </message>
    <message>
        <source>You see</source>
        <translation>表示されるメッセージ</translation>
    </message>
    <message>
        <source>You spell the name out in the game, which knows no abbreviations.</source>
        <translation>ゲームは略称を理解しないため、名前は略さず入力するものとします。</translation>
    </message>
    <message>
        <source>You stand clear, and the ray or explosion covers the square once.</source>
        <translation>あなたは離れた所にいて、光線や爆発はそのマスに1回だけ及びます。</translation>
    </message>
    <message>
        <source>You start in natural form with no change pending, and are never helpless.</source>
        <translation>本来の姿で始まり、保留中の変身はなく、行動不能にもなりません。</translation>
    </message>
    <message>
        <source>You stay on the level, and nothing else touches the square.</source>
        <translation>あなたはその階にとどまり、そのマスには他に何も作用しません。</translation>
    </message>
    <message>
        <source>You step onto that square, then pick up once or apply a wielded bullwhip downward.</source>
        <translation>そのマスに入り、1回拾うか、手にしたbullwhipを下に向けて使います。</translation>
    </message>
    <message>
        <source>You survive system shock and being remade, and have no divine or spell protection.</source>
        <translation>システムショックや生まれ変わりでは死なず、神や呪文による守りはありません。</translation>
    </message>
    <message>
        <source>You survive, no attribute is near its limit, and your luck items stay as they are.</source>
        <translation>あなたは生き延び、限界に近い能力値はなく、運に関わるアイテムは変化しないものとします。</translation>
    </message>
    <message>
        <source>You take full physical damage, and survive it.</source>
        <translation>物理ダメージは軽減されず、あなたは生き延びるものとします。</translation>
    </message>
    <message>
        <source>You teleport out</source>
        <translation>瞬間移動で脱出する</translation>
    </message>
    <message>
        <source>You wear no suit under the scales.</source>
        <translation>鱗の下に鎧は着ていません。</translation>
    </message>
    <message>
        <source>You write by name, not by label, on a blank scroll that you have seen.</source>
        <translation>見たことのある白紙の巻物に、ラベルではなく名前を指定して書きます。</translation>
    </message>
    <message>
        <source>You write it correctly though blind</source>
        <translation>盲目でも正しく書ける</translation>
    </message>
    <message>
        <source>Your %1 falls to the floor.</source>
        <translation>%1は床に落ちます。</translation>
    </message>
    <message>
        <source>Your %1 is destroyed.</source>
        <translation>%1は壊れます。</translation>
    </message>
    <message>
        <source>Your Luck is not known, so the ranges span -13 to 13. Give it to narrow them.</source>
        <translation>運が不明なため、範囲は-13～13を含みます。運を入力すると絞り込めます。</translation>
    </message>
    <message>
        <source>Your alignment record is positive.</source>
        <translation>属性値は正です。</translation>
    </message>
    <message>
        <source>Your armor class is 0 or worse, and nothing halves the damage.</source>
        <translation>アーマークラスは0かそれより悪く、ダメージを半減するものはありません。</translation>
    </message>
    <message>
        <source>Your chance of drowning is %1 beside free land, and %2 with none in reach.</source>
        <translation>溺れる確率は、空いた陸地が隣にあれば%1、なければ%2です。</translation>
    </message>
    <message>
        <source>Your equipment gives %1, which this question counts only as an intrinsic.</source>
        <translation>装備から%1を得ていますが、この質問では内在能力としてのみ扱います。</translation>
    </message>
    <message>
        <source>Your form may be unable to use it.</source>
        <translation>今の姿では使えないかもしれません。</translation>
    </message>
    <message>
        <source>Your god gives an artifact</source>
        <translation>神がアーティファクトを授ける</translation>
    </message>
    <message>
        <source>Your god is angry</source>
        <translation>神が怒っている</translation>
    </message>
    <message>
        <source>Your god still has an artifact to give that suits you and this corpse.</source>
        <translation>神には、あなたとこの死体に見合うアーティファクトがまだ残っています。</translation>
    </message>
    <message>
        <source>Your hands are free, and you are not confused, stunned or overloaded.</source>
        <translation>手は自由で、混乱も眩暈もしておらず、荷物も重すぎません。</translation>
    </message>
    <message>
        <source>Your hero plays %1, but this answer is for %2.</source>
        <translation>キャラクターは%1のものですが、この回答は%2についてのものです。</translation>
    </message>
    <message>
        <source>Your intrinsics are not known, so none is counted on.</source>
        <translation>内在能力が不明なため、何もないものとして計算します。</translation>
    </message>
    <message>
        <source>Your leg is wounded</source>
        <translation>足を怪我する</translation>
    </message>
    <message>
        <source>Your outermost armor is too slippery</source>
        <translation>一番外側の防具が滑ってつかめない</translation>
    </message>
    <message>
        <source>Your own Luck allows a wish</source>
        <translation>本来の運が足りて願いを得る</translation>
    </message>
    <message>
        <source>Your own, without a luckstone&apos;s part</source>
        <translation>luckstoneの分を除いた本来の値</translation>
    </message>
    <message>
        <source>Your quest leader has not granted the boon that adds 1 to Luck at each restore.</source>
        <translation>再開のたびに運を1上げる恩恵を、クエストリーダーから受けていません。</translation>
    </message>
    <message>
        <source>Your race and role start with Luck 0; in this game some, such as vampires, start lower.</source>
        <translation>種族と職業による初期の運は0とします。このゲームでは吸血鬼など、それより低く始まるものもあります。</translation>
    </message>
    <message>
        <source>Your skill and experience against a level %1 spell change that by %2</source>
        <translation>レベル%1の呪文に対するスキルと経験で%2変わる</translation>
    </message>
    <message>
        <source>Your spells and pets are not known, and sea monsters are left out: see eel-attack.</source>
        <translation>呪文とペットは不明で、海のモンスターは考慮していません。eel-attackを参照してください。</translation>
    </message>
    <message>
        <source>Your things get wet.</source>
        <translation>持ち物が濡れます。</translation>
    </message>
    <message>
        <source>Your worst trouble, as the game ranks it</source>
        <translation>ゲームの順位付けで最も深刻なトラブル</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>a Knight&apos;s move</source>
        <translation>騎士の桂馬跳び</translation>
    </message>
    <message>
        <source>a black pudding appears</source>
        <translation>black puddingが現れる</translation>
    </message>
    <message>
        <source>a boulder nearby, or a scroll of earth that is not cursed</source>
        <translation>近くの岩、または呪われていないscroll of earth</translation>
    </message>
    <message>
        <source>a bullwhip</source>
        <translation>bullwhip</translation>
    </message>
    <message>
        <source>a can of grease</source>
        <translation>can of grease</translation>
    </message>
    <message>
        <source>a court of monsters appears</source>
        <translation>廷臣のモンスターたちが現れる</translation>
    </message>
    <message>
        <source>a curative spell</source>
        <translation>治癒の呪文</translation>
    </message>
    <message>
        <source>a curse</source>
        <translation>呪い</translation>
    </message>
    <message>
        <source>a dragon comes</source>
        <translation>ドラゴンが来る</translation>
    </message>
    <message>
        <source>a dry pit is left</source>
        <translation>乾いた落し穴が残る</translation>
    </message>
    <message>
        <source>a flying form</source>
        <translation>飛べる姿</translation>
    </message>
    <message>
        <source>a foocubus appears</source>
        <translation>夢魔が現れる</translation>
    </message>
    <message>
        <source>a form that can sink and pick things up</source>
        <translation>水に沈めて物を拾える姿</translation>
    </message>
    <message>
        <source>a monster</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>a monster comes</source>
        <translation>モンスターが来る</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>a pick-axe</source>
        <translation>pick-axe</translation>
    </message>
    <message>
        <source>a quarterstaff</source>
        <translation>quarterstaff</translation>
    </message>
    <message>
        <source>a ring, boots, potion or spell of levitation</source>
        <translation>浮遊の指輪、靴、薬、または呪文</translation>
    </message>
    <message>
        <source>a saddle</source>
        <translation>鞍</translation>
    </message>
    <message>
        <source>a sewer rat appears</source>
        <translation>sewer ratが現れる</translation>
    </message>
    <message>
        <source>a shield</source>
        <translation>盾</translation>
    </message>
    <message>
        <source>a stack of %1</source>
        <translation>%1個まとめて</translation>
    </message>
    <message>
        <source>a stinking cloud rises</source>
        <translation>悪臭雲が立ちのぼる</translation>
    </message>
    <message>
        <source>a tame flying steed</source>
        <translation>飛べて騎乗できるペット</translation>
    </message>
    <message>
        <source>a teleport or an alarm</source>
        <translation>瞬間移動または警報</translation>
    </message>
    <message>
        <source>a vision</source>
        <translation>幻視</translation>
    </message>
    <message>
        <source>a wand of cold, a frost horn, cone of cold or cold breath</source>
        <translation>wand of cold、frost horn、cone of cold、または冷気のブレス</translation>
    </message>
    <message>
        <source>a wand of fire, a fire horn, a potion of oil, fireball or fire breath</source>
        <translation>wand of fire、fire horn、potion of oil、fireball、または炎のブレス</translation>
    </message>
    <message>
        <source>a wand of teleportation, or teleport away</source>
        <translation>wand of teleportationまたはteleport away</translation>
    </message>
    <message>
        <source>a water demon appears</source>
        <translation>water demonが現れる</translation>
    </message>
    <message>
        <source>a water elemental appears</source>
        <translation>water elementalが現れる</translation>
    </message>
    <message>
        <source>a water nymph appears</source>
        <translation>water nymphが現れる</translation>
    </message>
    <message>
        <source>a wish or Luck</source>
        <translation>願いまたは運</translation>
    </message>
    <message>
        <source>acid burns you</source>
        <translation>酸で焼かれる</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>all outcomes</source>
        <translation>すべての結果</translation>
    </message>
    <message>
        <source>also called %1</source>
        <translation>別名：%1</translation>
    </message>
    <message>
        <source>an amulet of flying, or a flying form</source>
        <translation>amulet of flying、または飛べる姿</translation>
    </message>
    <message>
        <source>an amulet of magical breathing, or a form that swims or needs no air</source>
        <translation>amulet of magical breathing、または泳げるか呼吸の要らない姿</translation>
    </message>
    <message>
        <source>an angry shopkeeper</source>
        <translation>怒っている店主</translation>
    </message>
    <message>
        <source>an attribute falls</source>
        <translation>能力値が下がる</translation>
    </message>
    <message>
        <source>an attribute rises</source>
        <translation>能力値が上がる</translation>
    </message>
    <message>
        <source>an item</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>an oilskin sack that is not cursed</source>
        <translation>呪われていないoilskin sack</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>any of: %1</source>
        <translation>次から任意：%1</translation>
    </message>
    <message>
        <source>armor class</source>
        <translation>アーマークラス</translation>
    </message>
    <message>
        <source>attributes gained</source>
        <translation>上がる能力値の数</translation>
    </message>
    <message>
        <source>base Luck</source>
        <translation>運の基本値</translation>
    </message>
    <message>
        <source>beside free land</source>
        <translation>空いた陸地が隣にある</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最良</translation>
    </message>
    <message>
        <source>body armor</source>
        <translation>鎧</translation>
    </message>
    <message>
        <source>body armor and robe</source>
        <translation>鎧とローブ</translation>
    </message>
    <message>
        <source>carried</source>
        <translation>所持する</translation>
    </message>
    <message>
        <source>case %1</source>
        <translation>ケース%1</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>charges</source>
        <translation>使用回数</translation>
    </message>
    <message>
        <source>charges used</source>
        <translation>消費する使用回数</translation>
    </message>
    <message>
        <source>curse status</source>
        <translation>祝呪</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>dangerous to try</source>
        <translation>試すと危険</translation>
    </message>
    <message>
        <source>depends on the monster</source>
        <translation>モンスターによる</translation>
    </message>
    <message>
        <source>double damage</source>
        <translation>2倍ダメージ</translation>
    </message>
    <message>
        <source>dragons</source>
        <translation>ドラゴンの数</translation>
    </message>
    <message>
        <source>drowned in</source>
        <translation>溺れた場所</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>例：%1</translation>
    </message>
    <message>
        <source>enchantment</source>
        <translation>強化値</translation>
    </message>
    <message>
        <source>enchantment %1</source>
        <translation>強化値 %1</translation>
    </message>
    <message>
        <source>expected tries</source>
        <translation>試行回数の期待値</translation>
    </message>
    <message>
        <source>exploded at %1</source>
        <translation>%1で爆発</translation>
    </message>
    <message>
        <source>first quarter</source>
        <translation>上弦の月</translation>
    </message>
    <message>
        <source>form</source>
        <translation>姿</translation>
    </message>
    <message>
        <source>fresh</source>
        <translation>新鮮</translation>
    </message>
    <message>
        <source>full moon</source>
        <translation>満月</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>消滅</translation>
    </message>
    <message>
        <source>holy water or remove curse</source>
        <translation>聖水またはremove curse</translation>
    </message>
    <message>
        <source>intrinsic gained</source>
        <translation>得る内在能力</translation>
    </message>
    <message>
        <source>intrinsic lost</source>
        <translation>失う内在能力</translation>
    </message>
    <message>
        <source>invoked</source>
        <translation>発動する</translation>
    </message>
    <message>
        <source>it becomes peaceful, but not tame</source>
        <translation>友好的になるがペットにはならない</translation>
    </message>
    <message>
        <source>it calls for help</source>
        <translation>仲間を呼ぶ</translation>
    </message>
    <message>
        <source>it changes shape</source>
        <translation>姿を変える</translation>
    </message>
    <message>
        <source>it comes erodeproof</source>
        <translation>劣化防止付きで出る</translation>
    </message>
    <message>
        <source>it comes greased</source>
        <translation>脂が塗られて出る</translation>
    </message>
    <message>
        <source>it comes neither erodeproof nor greased</source>
        <translation>劣化防止も脂も付かずに出る</translation>
    </message>
    <message>
        <source>it does not howl</source>
        <translation>遠吠えしない</translation>
    </message>
    <message>
        <source>it ends in animal shape</source>
        <translation>最後は獣の姿になる</translation>
    </message>
    <message>
        <source>it ends in human shape</source>
        <translation>最後は人の姿になる</translation>
    </message>
    <message>
        <source>it goes blank</source>
        <translation>白紙になる</translation>
    </message>
    <message>
        <source>it howls</source>
        <translation>遠吠えする</translation>
    </message>
    <message>
        <source>it is Friday the 13th</source>
        <translation>13日の金曜日である</translation>
    </message>
    <message>
        <source>it is a holiday</source>
        <translation>祝日である</translation>
    </message>
    <message>
        <source>it is an ordinary day</source>
        <translation>普通の日である</translation>
    </message>
    <message>
        <source>it is destroyed</source>
        <translation>壊れる</translation>
    </message>
    <message>
        <source>it is diluted</source>
        <translation>薄まる</translation>
    </message>
    <message>
        <source>it is night</source>
        <translation>夜である</translation>
    </message>
    <message>
        <source>it is tamed</source>
        <translation>ペットになる</translation>
    </message>
    <message>
        <source>it is the midnight hour</source>
        <translation>真夜中の時間帯である</translation>
    </message>
    <message>
        <source>it is too soon, and your god is angered</source>
        <translation>早すぎて神が怒る</translation>
    </message>
    <message>
        <source>it is unharmed</source>
        <translation>被害はない</translation>
    </message>
    <message>
        <source>it keeps its shape</source>
        <translation>姿は変わらない</translation>
    </message>
    <message>
        <source>it leaves a corpse</source>
        <translation>死体を残す</translation>
    </message>
    <message>
        <source>it leaves neither corpse nor scales</source>
        <translation>死体も鱗も残さない</translation>
    </message>
    <message>
        <source>it leaves scales</source>
        <translation>鱗を残す</translation>
    </message>
    <message>
        <source>it only attacks</source>
        <translation>攻撃するだけ</translation>
    </message>
    <message>
        <source>it rusts</source>
        <translation>錆びる</translation>
    </message>
    <message>
        <source>it slips off</source>
        <translation>滑って外れる</translation>
    </message>
    <message>
        <source>it stays hostile</source>
        <translation>敵対したまま</translation>
    </message>
    <message>
        <source>it stays in human shape</source>
        <translation>人の姿のまま</translation>
    </message>
    <message>
        <source>it takes hold of you</source>
        <translation>巻きつかれる</translation>
    </message>
    <message>
        <source>it turns to water</source>
        <translation>水になる</translation>
    </message>
    <message>
        <source>items are identified</source>
        <translation>アイテムが識別される</translation>
    </message>
    <message>
        <source>items, with commas between</source>
        <translation>アイテム（カンマ区切り）</translation>
    </message>
    <message>
        <source>jumping boots, or the spell</source>
        <translation>jumping bootsまたは跳躍の呪文</translation>
    </message>
    <message>
        <source>last quarter</source>
        <translation>下弦の月</translation>
    </message>
    <message>
        <source>local time</source>
        <translation>現地時刻</translation>
    </message>
    <message>
        <source>metal on head, hands and feet</source>
        <translation>頭、手、足の金属</translation>
    </message>
    <message>
        <source>missing something</source>
        <translation>不足あり</translation>
    </message>
    <message>
        <source>monsters flee</source>
        <translation>モンスターが逃げる</translation>
    </message>
    <message>
        <source>monsters summoned</source>
        <translation>召喚されるモンスターの数</translation>
    </message>
    <message>
        <source>monsters wake</source>
        <translation>モンスターが目を覚ます</translation>
    </message>
    <message>
        <source>moon phase</source>
        <translation>月相</translation>
    </message>
    <message>
        <source>more Dexterity</source>
        <translation>より高い素早さ</translation>
    </message>
    <message>
        <source>more monsters arrive</source>
        <translation>さらにモンスターが現れる</translation>
    </message>
    <message>
        <source>new moon</source>
        <translation>新月</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>no land in reach</source>
        <translation>届く陸地がない</translation>
    </message>
    <message>
        <source>no monster comes</source>
        <translation>モンスターは来ない</translation>
    </message>
    <message>
        <source>no pit is made</source>
        <translation>落し穴はできない</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>none of the listed events happens</source>
        <translation>記載の事象はどれも起きない</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>nothing comes of it</source>
        <translation>何事もない</translation>
    </message>
    <message>
        <source>nothing happens</source>
        <translation>何も起きない</translation>
    </message>
    <message>
        <source>nothing is stolen</source>
        <translation>何も盗まれない</translation>
    </message>
    <message>
        <source>one of %1 kinds</source>
        <translation>%1種類のいずれか</translation>
    </message>
    <message>
        <source>other armor</source>
        <translation>その他の防具</translation>
    </message>
    <message>
        <source>percent chance of success</source>
        <translation>成功率（%）</translation>
    </message>
    <message>
        <source>pinned: differs</source>
        <translation>固定した回答：異なる</translation>
    </message>
    <message>
        <source>pinned: the same</source>
        <translation>固定した回答：同じ</translation>
    </message>
    <message>
        <source>possible now</source>
        <translation>今すぐ可能</translation>
    </message>
    <message>
        <source>price</source>
        <translation>値段</translation>
    </message>
    <message>
        <source>pudding: %1, dish washer: %2, ring: %3</source>
        <translation>プリン：%1、皿洗い：%2、指輪：%3</translation>
    </message>
    <message>
        <source>punishment, with the ball in hand</source>
        <translation>罰を受けていて、鉄球を持っていること</translation>
    </message>
    <message>
        <source>quantity</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>required, as in: %1</source>
        <translation>必須（例：%1）</translation>
    </message>
    <message>
        <source>risky</source>
        <translation>危険あり</translation>
    </message>
    <message>
        <source>scalding water</source>
        <translation>熱湯</translation>
    </message>
    <message>
        <source>see its page</source>
        <translation>該当ページを参照</translation>
    </message>
    <message>
        <source>shop %1</source>
        <translation>店 %1</translation>
    </message>
    <message>
        <source>slots dropped</source>
        <translation>落とす品数</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>鳴き声</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>古い</translation>
    </message>
    <message>
        <source>summonings</source>
        <translation>召喚回数</translation>
    </message>
    <message>
        <source>summonings: %1</source>
        <translation>召喚回数：%1</translation>
    </message>
    <message>
        <source>tallest: %1</source>
        <translation>最大：%1</translation>
    </message>
    <message>
        <source>teleportitis, or a scroll, wand or spell of teleportation</source>
        <translation>瞬間移動能力、または瞬間移動の巻物、杖、呪文</translation>
    </message>
    <message>
        <source>terrain afterwards</source>
        <translation>その後の地形</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>the armor ends up erodeproof</source>
        <translation>防具が劣化防止になる</translation>
    </message>
    <message>
        <source>the armor evaporates</source>
        <translation>防具が蒸発する</translation>
    </message>
    <message>
        <source>the armor survives</source>
        <translation>防具は無事</translation>
    </message>
    <message>
        <source>the artifact appears</source>
        <translation>アーティファクトが現れる</translation>
    </message>
    <message>
        <source>the bag explodes</source>
        <translation>鞄が爆発する</translation>
    </message>
    <message>
        <source>the bag survives</source>
        <translation>鞄は無事</translation>
    </message>
    <message>
        <source>the blank scroll is wasted</source>
        <translation>白紙の巻物が無駄になる</translation>
    </message>
    <message>
        <source>the boulder floats</source>
        <translation>岩が浮かぶ</translation>
    </message>
    <message>
        <source>the boulder sinks</source>
        <translation>岩が沈む</translation>
    </message>
    <message>
        <source>the corpse is rotten</source>
        <translation>死体が腐っている</translation>
    </message>
    <message>
        <source>the crysknife becomes a worm tooth</source>
        <translation>crysknifeがworm toothになる</translation>
    </message>
    <message>
        <source>the djinni comes out</source>
        <translation>ジンが出てくる</translation>
    </message>
    <message>
        <source>the djinni is hostile</source>
        <translation>ジンが敵対する</translation>
    </message>
    <message>
        <source>the djinni is peaceful</source>
        <translation>ジンが友好的になる</translation>
    </message>
    <message>
        <source>the djinni is tame</source>
        <translation>ジンがペットになる</translation>
    </message>
    <message>
        <source>the djinni speaks angrily</source>
        <translation>ジンが怒って話す</translation>
    </message>
    <message>
        <source>the djinni stays in the lamp</source>
        <translation>ジンはランプから出ない</translation>
    </message>
    <message>
        <source>the djinni vanishes</source>
        <translation>ジンが消える</translation>
    </message>
    <message>
        <source>the dragon armor still gives its property</source>
        <translation>ドラゴンの防具の特性は有効なまま</translation>
    </message>
    <message>
        <source>the dragons come</source>
        <translation>ドラゴンが来る</translation>
    </message>
    <message>
        <source>the drain backs up</source>
        <translation>排水が逆流する</translation>
    </message>
    <message>
        <source>the file has no such line</source>
        <translation>ファイルにその行がない</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>ファイルがない</translation>
    </message>
    <message>
        <source>the form of a salamander or fire elemental</source>
        <translation>salamanderまたはfire elementalの姿</translation>
    </message>
    <message>
        <source>the fountain is gone</source>
        <translation>泉がなくなる</translation>
    </message>
    <message>
        <source>the fountain is still there</source>
        <translation>泉は残る</translation>
    </message>
    <message>
        <source>the fountain overflows</source>
        <translation>泉があふれる</translation>
    </message>
    <message>
        <source>the grease comes off</source>
        <translation>脂が落ちる</translation>
    </message>
    <message>
        <source>the grease washes off</source>
        <translation>脂が流れ落ちる</translation>
    </message>
    <message>
        <source>the gremlin chuckles</source>
        <translation>グレムリンがくすくす笑う</translation>
    </message>
    <message>
        <source>the ice has melted</source>
        <translation>氷は溶けている</translation>
    </message>
    <message>
        <source>the ice holds</source>
        <translation>氷は残っている</translation>
    </message>
    <message>
        <source>the item is blanked</source>
        <translation>アイテムが白紙になる</translation>
    </message>
    <message>
        <source>the item is cursed</source>
        <translation>アイテムが呪われる</translation>
    </message>
    <message>
        <source>the item is uncursed</source>
        <translation>アイテムの呪いが解ける</translation>
    </message>
    <message>
        <source>the item loses enchantment</source>
        <translation>アイテムの強化値が下がる</translation>
    </message>
    <message>
        <source>the item rusts</source>
        <translation>アイテムが錆びる</translation>
    </message>
    <message>
        <source>the item stays on the bottom</source>
        <translation>アイテムは底に残る</translation>
    </message>
    <message>
        <source>the level is mapped</source>
        <translation>階の地図がわかる</translation>
    </message>
    <message>
        <source>the line is outside the function</source>
        <translation>行が関数の外にある</translation>
    </message>
    <message>
        <source>the loose items at risk</source>
        <translation>むき出しで危険なアイテム</translation>
    </message>
    <message>
        <source>the mail reverts to scales</source>
        <translation>鱗鎧が鱗に戻る</translation>
    </message>
    <message>
        <source>the marker is too dry to begin</source>
        <translation>インクが足りず書き始められない</translation>
    </message>
    <message>
        <source>the meal neither hurts nor sickens you</source>
        <translation>食べてもダメージや病気はない</translation>
    </message>
    <message>
        <source>the moon is full</source>
        <translation>満月である</translation>
    </message>
    <message>
        <source>the moon is new</source>
        <translation>新月である</translation>
    </message>
    <message>
        <source>the pit floods</source>
        <translation>穴に液体が流れ込む</translation>
    </message>
    <message>
        <source>the potion is diluted</source>
        <translation>薬が薄まる</translation>
    </message>
    <message>
        <source>the prayer is accepted</source>
        <translation>祈りが聞き入れられる</translation>
    </message>
    <message>
        <source>the ring explodes</source>
        <translation>指輪が爆発する</translation>
    </message>
    <message>
        <source>the ring survives</source>
        <translation>指輪は無事</translation>
    </message>
    <message>
        <source>the scales become a shield</source>
        <translation>鱗が盾になる</translation>
    </message>
    <message>
        <source>the scales become scale mail</source>
        <translation>鱗が鱗鎧になる</translation>
    </message>
    <message>
        <source>the scales meld onto the suit</source>
        <translation>鱗が鎧と融合する</translation>
    </message>
    <message>
        <source>the scroll is written</source>
        <translation>巻物が書き上がる</translation>
    </message>
    <message>
        <source>the sink becomes a fountain</source>
        <translation>流し台が泉になる</translation>
    </message>
    <message>
        <source>the sink is still there</source>
        <translation>流し台は残る</translation>
    </message>
    <message>
        <source>the species is extinct afterwards</source>
        <translation>その種が絶滅する</translation>
    </message>
    <message>
        <source>the spell fails</source>
        <translation>呪文が失敗する</translation>
    </message>
    <message>
        <source>the spell is cast</source>
        <translation>呪文が成功する</translation>
    </message>
    <message>
        <source>the square becomes floor</source>
        <translation>マスが床になる</translation>
    </message>
    <message>
        <source>the square has kelp</source>
        <translation>そのマスに昆布がある</translation>
    </message>
    <message>
        <source>the square has no kelp</source>
        <translation>そのマスに昆布はない</translation>
    </message>
    <message>
        <source>the throne is exhausted</source>
        <translation>玉座の効果が尽きる</translation>
    </message>
    <message>
        <source>the throne is still there</source>
        <translation>玉座は残る</translation>
    </message>
    <message>
        <source>the throne vanishes</source>
        <translation>玉座が消える</translation>
    </message>
    <message>
        <source>the touch does nothing</source>
        <translation>触れられても何も起きない</translation>
    </message>
    <message>
        <source>the wand explodes</source>
        <translation>杖が爆発する</translation>
    </message>
    <message>
        <source>the wand survives</source>
        <translation>杖は無事</translation>
    </message>
    <message>
        <source>the water curses</source>
        <translation>水が呪いをかける</translation>
    </message>
    <message>
        <source>the water is contaminated</source>
        <translation>水が汚染されている</translation>
    </message>
    <message>
        <source>the water lifts a curse</source>
        <translation>水が呪いを解く</translation>
    </message>
    <message>
        <source>the weapon ends up erodeproof</source>
        <translation>武器が劣化防止になる</translation>
    </message>
    <message>
        <source>the weapon evaporates</source>
        <translation>武器が蒸発する</translation>
    </message>
    <message>
        <source>the weapon survives</source>
        <translation>武器は無事</translation>
    </message>
    <message>
        <source>the wish is wasted</source>
        <translation>願いが無駄になる</translation>
    </message>
    <message>
        <source>the worm tooth becomes a crysknife</source>
        <translation>worm toothがcrysknifeになる</translation>
    </message>
    <message>
        <source>there is no gift</source>
        <translation>下賜はない</translation>
    </message>
    <message>
        <source>there is no message</source>
        <translation>メッセージは出ない</translation>
    </message>
    <message>
        <source>to the end</source>
        <translation>最後まで</translation>
    </message>
    <message>
        <source>tourist rates</source>
        <translation>観光客料金</translation>
    </message>
    <message>
        <source>toxic waste</source>
        <translation>有毒な排水</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>未対応</translation>
    </message>
    <message>
        <source>useless here</source>
        <translation>ここでは無効</translation>
    </message>
    <message>
        <source>usually cursed</source>
        <translation>たいてい呪われている</translation>
    </message>
    <message>
        <source>very old</source>
        <translation>非常に古い</translation>
    </message>
    <message>
        <source>waning crescent</source>
        <translation>有明月</translation>
    </message>
    <message>
        <source>waning gibbous</source>
        <translation>寝待月</translation>
    </message>
    <message>
        <source>water gets in</source>
        <translation>水が入る</translation>
    </message>
    <message>
        <source>water moccasins</source>
        <translation>water moccasinの数</translation>
    </message>
    <message>
        <source>water moccasins appear</source>
        <translation>water moccasinが現れる</translation>
    </message>
    <message>
        <source>waxing crescent</source>
        <translation>三日月</translation>
    </message>
    <message>
        <source>waxing gibbous</source>
        <translation>十三夜月</translation>
    </message>
    <message>
        <source>wielded or worn</source>
        <translation>手にするか身につける</translation>
    </message>
    <message>
        <source>worn</source>
        <translation>身につける</translation>
    </message>
    <message>
        <source>worst</source>
        <translation>最悪</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>you are blinded</source>
        <translation>盲目になる</translation>
    </message>
    <message>
        <source>you are confused</source>
        <translation>混乱する</translation>
    </message>
    <message>
        <source>you are enlightened</source>
        <translation>啓蒙を得る</translation>
    </message>
    <message>
        <source>you are healed</source>
        <translation>回復する</translation>
    </message>
    <message>
        <source>you are hurt</source>
        <translation>ダメージを受ける</translation>
    </message>
    <message>
        <source>you are mildly ill</source>
        <translation>少し気分が悪くなる</translation>
    </message>
    <message>
        <source>you are poisoned</source>
        <translation>毒を受ける</translation>
    </message>
    <message>
        <source>you are punished for cannibalism</source>
        <translation>共食いの罰を受ける</translation>
    </message>
    <message>
        <source>you are refreshed</source>
        <translation>気分がさわやかになる</translation>
    </message>
    <message>
        <source>you are safe in the water</source>
        <translation>水中でも無事</translation>
    </message>
    <message>
        <source>you are scalded</source>
        <translation>熱湯でやけどする</translation>
    </message>
    <message>
        <source>you are stuck and sinking</source>
        <translation>はまって沈んでいく</translation>
    </message>
    <message>
        <source>you are stunned</source>
        <translation>眩暈がする</translation>
    </message>
    <message>
        <source>you are teleported</source>
        <translation>瞬間移動させられる</translation>
    </message>
    <message>
        <source>you are urged to run away</source>
        <translation>逃げろと促される</translation>
    </message>
    <message>
        <source>you burn to death</source>
        <translation>焼け死ぬ</translation>
    </message>
    <message>
        <source>you catch lycanthropy</source>
        <translation>獣化病にかかる</translation>
    </message>
    <message>
        <source>you crawl out</source>
        <translation>這い上がる</translation>
    </message>
    <message>
        <source>you die</source>
        <translation>死ぬ</translation>
    </message>
    <message>
        <source>you drink a random potion</source>
        <translation>ランダムな薬を飲む</translation>
    </message>
    <message>
        <source>you drop gear in the water</source>
        <translation>水中に持ち物を落とす</translation>
    </message>
    <message>
        <source>you drown</source>
        <translation>溺れ死ぬ</translation>
    </message>
    <message>
        <source>you escape system shock</source>
        <translation>システムショックを免れる</translation>
    </message>
    <message>
        <source>you find a gem</source>
        <translation>宝石を見つける</translation>
    </message>
    <message>
        <source>you find a ring</source>
        <translation>指輪を見つける</translation>
    </message>
    <message>
        <source>you find coins</source>
        <translation>金貨を見つける</translation>
    </message>
    <message>
        <source>you gain Intelligence</source>
        <translation>知力が上がる</translation>
    </message>
    <message>
        <source>you gain Luck</source>
        <translation>運が上がる</translation>
    </message>
    <message>
        <source>you gain Strength</source>
        <translation>強さが上がる</translation>
    </message>
    <message>
        <source>you gain a level</source>
        <translation>レベルが上がる</translation>
    </message>
    <message>
        <source>you gain a point of experience</source>
        <translation>経験値を1得る</translation>
    </message>
    <message>
        <source>you gain aggravate monster</source>
        <translation>反感が付く</translation>
    </message>
    <message>
        <source>you gain see invisible</source>
        <translation>可視の能力を得る</translation>
    </message>
    <message>
        <source>you get Excalibur</source>
        <translation>Excaliburを得る</translation>
    </message>
    <message>
        <source>you get a wish</source>
        <translation>願いを得る</translation>
    </message>
    <message>
        <source>you get an electric shock</source>
        <translation>電撃を受ける</translation>
    </message>
    <message>
        <source>you get deadly food poisoning</source>
        <translation>致命的な食中毒になる</translation>
    </message>
    <message>
        <source>you get the item</source>
        <translation>アイテムを手に入れる</translation>
    </message>
    <message>
        <source>you hallucinate</source>
        <translation>幻覚を見る</translation>
    </message>
    <message>
        <source>you have an uncanny feeling</source>
        <translation>不気味な感じがする</translation>
    </message>
    <message>
        <source>you hear hissing</source>
        <translation>シューという声が聞こえる</translation>
    </message>
    <message>
        <source>you lose Luck</source>
        <translation>運が下がる</translation>
    </message>
    <message>
        <source>you lose an intrinsic</source>
        <translation>内在能力を失う</translation>
    </message>
    <message>
        <source>you lose your gold</source>
        <translation>所持金を失う</translation>
    </message>
    <message>
        <source>you may genocide a species</source>
        <translation>1つの種を虐殺できる</translation>
    </message>
    <message>
        <source>you merge with the armor and become a dragon</source>
        <translation>防具と一体化してドラゴンになる</translation>
    </message>
    <message>
        <source>you pass out</source>
        <translation>気絶する</translation>
    </message>
    <message>
        <source>you polymorph</source>
        <translation>あなたが変化する</translation>
    </message>
    <message>
        <source>you sense monsters</source>
        <translation>モンスターを感知する</translation>
    </message>
    <message>
        <source>you start turning to slime</source>
        <translation>スライム化が始まる</translation>
    </message>
    <message>
        <source>you start turning to stone</source>
        <translation>石化が始まる</translation>
    </message>
    <message>
        <source>you stay above the lava</source>
        <translation>溶岩の上にとどまる</translation>
    </message>
    <message>
        <source>you stay above the water</source>
        <translation>水の上にとどまる</translation>
    </message>
    <message>
        <source>you stay unchanged</source>
        <translation>姿は変わらない</translation>
    </message>
    <message>
        <source>you suffer system shock</source>
        <translation>システムショックを受ける</translation>
    </message>
    <message>
        <source>you take animal shape</source>
        <translation>獣の姿になる</translation>
    </message>
    <message>
        <source>you teleport out</source>
        <translation>瞬間移動で脱出する</translation>
    </message>
    <message>
        <source>you turn into a dragon</source>
        <translation>ドラゴンになる</translation>
    </message>
    <message>
        <source>you turn to stone</source>
        <translation>石になる</translation>
    </message>
    <message>
        <source>you vomit</source>
        <translation>嘔吐する</translation>
    </message>
    <message>
        <source>your amulet saves your life</source>
        <translation>魔除けで命が助かる</translation>
    </message>
    <message>
        <source>your boots burn up</source>
        <translation>靴が燃え尽きる</translation>
    </message>
    <message>
        <source>your breath</source>
        <translation>あなたのブレス</translation>
    </message>
    <message>
        <source>your god gives an artifact</source>
        <translation>神がアーティファクトを授ける</translation>
    </message>
    <message>
        <source>your god is displeased and may punish you</source>
        <translation>神の機嫌を損ね、罰を受けるおそれがある</translation>
    </message>
    <message>
        <source>your leg is wounded</source>
        <translation>足を怪我する</translation>
    </message>
    <message>
        <source>your maximum energy rises</source>
        <translation>最大魔力が上がる</translation>
    </message>
    <message>
        <source>your pack may be cursed</source>
        <translation>持ち物が呪われるおそれがある</translation>
    </message>
    <message>
        <source>your role</source>
        <translation>職業</translation>
    </message>
    <message>
        <source>your role&apos;s special spell</source>
        <translation>職業の得意呪文</translation>
    </message>
    <message>
        <source>◆ marks what differs from %1.</source>
        <translation>◆ は%1と異なる箇所を示します。</translation>
    </message>
</context>
</TS>
