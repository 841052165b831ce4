#compdef scriber

local -a reading=(
    '--help[print help]'
    '--unit[the unit of STL, OBJ, BREP and DXF files]:unit:(mm cm m inch)'
    '--encoding[the encoding of names]:encoding:(UTF-8 CP1250 CP1251 CP1252 CP932 CP949 GB18030 BIG5)'
    '*:file:_files'
)
if ((CURRENT == 2)) && [[ $PREFIX != -* ]]; then
    _alternative 'commands:command:(info find clashes clearances convert render run)' 'files:file:_files'
    return
fi
case $words[2] in
info | find) _arguments $reading '--json[print JSON]' ;;
clashes | clearances)
    _arguments $reading '--json[print JSON]' '*--ignore-within[leave out the pairs within this group]:name:'
    ;;
convert)
    _arguments $reading '--only[keep only the parts that it finds]:query:' '--without[drop what it finds]:query:' \
        '--out-unit[the unit to write in]:unit:(mm cm m inch)' '--fine[mesh more finely]'
    ;;
render)
    _arguments $reading '--size[in pixels, as 512 or 800x600]:size:' \
        '--view[the side to look from]:view:(isometric front back left right top bottom)'
    ;;
run) _arguments '--help[print help]' '--window[run it in the window]' '*:file:_files' ;;
*) _arguments $reading '--version[print the version]' ;;
esac
