// Is the word a palindrome? Copy it to a second tape, and read the two towards each other.
//
// This is the format of turingmachinesimulator.com: state and what each tape reads, then the
// next state, what each tape is given, and how each head moves.
// Try: mubc build two-tapes.tm --input aba --input ab
name: two-tapes
init: copy
accept: yes

copy,a,_
copy,a,a,>,>

copy,b,_
copy,b,b,>,>

copy,_,_
rewind,_,_,<,-

rewind,a,_
rewind,a,_,<,-

rewind,b,_
rewind,b,_,<,-

rewind,_,_
compare,_,_,>,<

compare,a,a
compare,a,_,>,<

compare,b,b
compare,b,_,>,<

compare,_,_
yes,_,_,-,-
