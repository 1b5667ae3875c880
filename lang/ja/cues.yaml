# Model-written cues that stand before a Japanese term. docs/packs.md describes the format. What follows a term is
# read by its grammar: see text/grammar.yaml.
# Text is compared at plain width, with 、 as a comma.

lists:
  relative: |
    父|母|父親|母親|実父|実母|両親|兄|姉|弟|妹|兄弟|姉妹|同胞|祖父|祖母|祖父母|叔父|叔母|伯父|伯母
    息子|娘|長男|長女|次男|次女|従兄|従弟|従姉|従妹|いとこ|甥|姪|夫|妻|血縁者
  # Kana that can stand within a list of conditions. Any other kana is part of a verb, and ends the clause.
  link: の|や|と|および|及び|または|あるいは|など|がん|うつ|てんかん|くも|びまん|うっ|めまい|しびれ|ぶどう|もやもや|による

gaps:
  touching: '[\s:]*'
  list: '(?:[^ぁ-ん;]|<link>|^[はに]){0,100}'
  kin: '(?:[と,・や](?:<relative>))*(?:が|に|は|も|には|にも|の既往|:|\(|\s)[^;]{0,40}'
  bracket: '\s*[(:]\s*'
  clause: '[^;]{0,60}'
  noticing: '(?:の[^ぁ-ん;,]{1,4})?'

rules:
  # False cues do nothing, but hide the shorter cues inside them.
  - cues: |
      母{指|趾|斑|体|乳|音}|{酵|分|雲}母|{工|丈}夫|現病歴|有無
      無{気肺|呼吸|月経|尿|脳|汗|痛|力|症候|菌|顆粒球}

  - marks: negated
    side: before
    gap: touching
    cues: 無

  - marks: possible
    side: before
    gap: touching
    cues: r/o|s/o|susp|疑い:|(疑)|(疑い)
  - marks: possible
    side: before
    gap: list
    cues: "{鑑別|鑑別診断|鑑別疾患|除外診断|疑い病名|ddx}{:|】|は|として|には|に}|鑑別すべき{疾患|もの}{は|として|に}"

  - marks: hypothetical
    side: before
    gap: list
    cues: もし|万一|万が一

  - marks: historical
    side: before
    gap: clause
    cues: 既往{歴|}{に|として|には|は}|過去に|{幼少|小児}{期|時}に|以前に|年前に

  - marks: family
    side: before
    gap: kin
    cues: "{<relative>}"
  - marks: family
    side: after
    gap: bracket
    cues: "{<relative>}"
  - marks: family
    side: before
    gap: clause
    cues: 家族歴{に|として|には|は}|家族{に|内に}

  # The relative only noticed it.
  - cancels: family
    side: after
    gap: noticing
    cues: に{気づ|気付}|を{発見|心配}|を主訴
  # Where a clause ends.
  - stops: historical family
    side: before
    cues: が,|今回|本人|患者|患児|現在|受診|来院|あり,|連れられ|付き添|{た|る}ため|ところ|によると|によれば

sections:
  headings:
    historical: 既往{歴|症|}|手術歴
    family: 家族歴
    possible: 鑑別{診断|疾患}
    affirmed: |
      主訴|現病歴|病歴|現症|所見|経過|生活歴|社会歴|嗜好{歴|}|内服{薬|歴|}|処方|アレルギー{歴|}|診断{名|}|病名|検査|検査成績
      評価|方針|考察|症例|合併症|併存症|結果|治療
  closers: 今回|現病歴|主訴|入院時|来院時|初診時

edges:
  before:
    possible: "?|r/o|s/o|susp|疑い:|(疑)|(疑い)|疑)"
    historical: 既往{歴|}{:|に}
    family: 家族歴{:|に}|{<relative>}{が|に|:}
  after:
    negated: |
      {は|も|の|}{なし|無し}|{は|も}ない|{は|を|も|}{認めず|認めない|認めなかった}|{は|も|}{みられず|見られず}|{は|}否定{的|}|{は|}陰性|({-|なし|陰性})
    possible: |
      {の|}{疑い|疑|うたがい|可能性}{あり|}|({疑い|疑})|を疑う|が疑われる|{は|を|も|}否定できない|?|s/o|susp
    historical: "{の|}既往{歴|}{あり|}|(既往)"
    hypothetical: "{の|}{恐れ|おそれ}"
    family: "{の|}家族歴{あり|}|({<relative>})"
  except: |
    {グラム|トリプル|偽|rh|rh式|抗体|受容体|anca}陰性|{食欲|意識|反応|排便|排尿|活気|元気|月経}{なし|無し|はない}
