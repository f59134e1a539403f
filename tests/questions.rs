//! Questions from contests, the OEIS and statistics, with their published answers.

use crate::sandbox::Sandbox;

/// The source, the command and the answer.
#[rustfmt::skip]
const QUESTIONS: &[(&str, &str, &str)] = &[
    ("Luogu P1644", "count 4 8 --steps '1,2 2,1 -1,2 -2,1'", "37"),
    ("AtCoder ABC145 D", "count 999999 999999 --steps '1,2 2,1' --mod 1e9+7", "151840682"),
    ("AtCoder ARC058 D", "count 10 7 --cells --block 8..,..4", "3570"),
    ("AtCoder ARC058 D", "count 1e5 1e5 --cells --block 55557..,..55555 --mod 1e9+7", "738162020"),
    ("AtCoder ABC154 F", "count 2653 589 --to 314..,159.. --mod 1e9+7", "602215194"),
    ("LeetCode 1269", "count 0 1 --to 0,0 --length 4 --steps '0,1 0,0 0,-1'", "8"),
    ("Luogu P1535", "count 4 5 --cells --from 1,3 --to 1,5 --length 6 --steps '1,0 -1,0 0,1 0,-1' --block 1..2,4", "1"),
    ("Codeforces 348D", "count 3 4 --block 1..2,1..3 --from 0,1 --to 2,4 --from 1,0 --to 3,3 --disjoint", "1"),
    ("Luogu P6657", "count 10 10 --cells --disjoint --from 3,1 --to 5,10 --from 4,1 --to 7,10 --from 5,1 --to 8,10 --from 7,1 --to 9,10 --from 9,1 --to 10,10", "2047320"),
    ("OEIS A001006 (Motzkin)", "count --steps 'U=1,1 H=1,0 D=1,-1' --keep 'y>=0' --to n,0 --for 0..6", "1 1 2 4 9 21 51"),
    ("OEIS A001764 (Fuss-Catalan)", "count 0..4 2n --keep 'y<=2x'", "1 1 3 12 55"),
    ("OEIS A060941 (Duchon)", "count 3n 2n --keep '3y<=2x' --for 0..4", "1 2 23 377 7229"),
    ("OEIS A006335 (Kreweras)", "count --steps '-1,0 0,-1 1,1' --keep 'x>=0,y>=0' --to 0,0 --length 3n --for 0..4", "1 2 16 192 2816"),
    ("OEIS A135404 (Gessel)", "count --steps '-1,0 1,0 1,1 -1,-1' --keep 'x>=0,y>=0' --to 0,0 --length 2n --for 0..4", "1 2 11 85 782"),
    ("OEIS A187430 (basketball)", "count --steps '1,2 1,1 1,-1 1,-2' --keep 'y>=0' --to n,0 --for 0..6", "1 0 2 2 11 24 93"),
    ("JOI, commute routes", "count 3 4 --cells --avoid 'DRD|RDR'", "5"),
    ("USACO Walking Home", "count 3 3 --cells --where turns ..2", "4"),
    ("AtCoder ABC183 E (queen)", "count 2 2 --block 1,1 --diagonal-steps --weight 'DD|RR|XX' 2", "10"),
    ("Luogu P8707", "count 3 4 --cells --avoid 'at x%2=0,y%2=0'", "2"),
    ("Project Euler 638", "count 2 2 --weight area 2", "35"),
    ("OEIS A051708 (rook)", "count 0..3 n --weight 'DD|RR' 2", "1 2 14 106"),
    ("OEIS A001263 (Narayana)", "count 5 5 --band 0.. --by DR", "0 1 10 20 10 1"),
    ("OEIS A033184 (returns)", "count 4 4 --band 0.. --by 'at x=y'", "0 5 5 3 1"),
    ("OEIS A227543, a row reversed", "count 4 4 --band 0.. --by area", "1 1 2 3 3 3 1"),
    ("OEIS A114509", "count 0..6 n --band 0.. --avoid '(^|R)D{4}R'", "1 1 2 5 13 37 111"),
    ("OEIS A110236", "count --steps 'U=1,1 H=1,0 D=1,-1' --keep 'y>=0' --to n,0 --avoid UD --total H --for 1..6", "1 2 4 10 24 58"),
    ("Gaussian binomial [4,2]", "count 2 2 --by area", "1 1 2 1 1"),
    ("SciPy's mannwhitneyu example, one side", "count 5 4 --where area ..3 --probability", "5.5555555555555556e-2"),
    ("SciPy's ks_2samp example", "count 105 95 --keep '-1090<95x-105y<1090' --complement --probability", "5.4382890099274949e-1"),
    ("OEIS A148493", "count octant 0..11 --steps '{(-1, 0, 1), (-1, 1, 0), (0, 0, 1), (1, -1, 1), (1, 1, -1)}'", "1 1 2 6 21 81 330 1378 5931 26103 116949 531180"),
    ("OEIS A148527", "count octant 0..11 --steps '-1,-1,0 -1,-1,1 -1,0,-1 1,-1,-1 1,1,0'", "1 1 3 5 19 39 155 369 1471 3959 15459 46051"),
    ("OEIS A148723", "count octant 0..11 --steps '{(-1, -1, -1), (-1, 0, 1), (1, 0, 1), (1, 1, -1)}'", "1 1 3 7 25 70 255 781 2945 9566 36273 121772"),
    ("OEIS A002896", "count --steps '1,0,0 -1,0,0 0,1,0 0,-1,0 0,0,1 0,0,-1' --to 0,0,0 --length 2n --for 0..7", "1 6 90 1860 44730 1172556 32496156 936369720"),
    ("OEIS A005789", "count 0..7 n n --keep 'x>=y>=z'", "1 1 5 42 462 6006 87516 1385670"),
    ("OEIS A006480", "count 0..5 n n", "1 6 90 1680 34650 756756"),
    ("OEIS A126086", "count 0..5 n n --diagonal-steps", "1 13 409 16081 699121 32193253"),
    ("OEIS A144045", "count 0..5 n n --steps '1,0,0* 0,1,0* 0,0,1*'", "1 6 222 9918 486924 25267236"),
    ("OEIS A001405", "count --steps '1 -1' --keep 'x>=0' --to .. --length n --for 0..11", "1 1 2 3 6 10 20 35 70 126 252 462"),
    ("OEIS A005043", "count motzkin 0..11 --steps 'U=1,1 D=1,..-1'", "1 0 1 1 3 6 15 36 91 232 603 1585"),
    ("OEIS A135307", "count dyck 0..9 --avoid UDDU", "1 1 2 4 9 23 63 178 514 1515"),
    ("OEIS A080936", "count dyck 1..5 --by height --values 1..n", "1 1 1 1 3 1 1 7 5 1 1 15 18 7 1"),
    ("OEIS A097862", "count motzkin 0..6 --by height --values 0..n/2", "1 1 1 1 1 3 1 7 1 1 15 5 1 31 18 1"),
    ("OEIS A064189", "count motzkin 0..4 --to n,.. --by 'end y'", "1 1 1 2 2 1 4 5 3 1 9 12 9 4 1"),
    ("OEIS A136439", "count dyck 1..8 --total height", "1 3 10 34 118 417 1495 5421"),
    ("OEIS A253938", "count dyck 3 --by UD --by 'at y=0'", "1 1 1 2 1 1 2 2 2 3 3 1"),
    ("gambler's ruin, a fair game", "chance --steps 'U=1 D=-1' --from 98 --stop 'x<=0' --stop 'x>=100' --to 100", "0.98"),
    ("gambler's ruin, the expected duration", "chance --steps 'U=1 D=-1' --from n --stop x=0 --stop x=5 --mean length --for 1..4", "4 6 6 4"),
    ("gambler's ruin within 10 plays", "chance --steps 'U=1 D=-1' --from 2 --stop x=0 --stop x=5 --length 10 --to 0", "0.537109375"),
    ("best of seven", "chance --steps 'W=1,0 L=0,1' --odds W=0.6 --stop x=4 --stop y=4 --to 4,..", "0.710208"),
    ("R clinfun, a two-stage trial's size", "chance --steps 'S=1,1 F=1,0' --odds S=1/5 --stop 'x=17,y<=3' --stop x=37 --mean length", "26.022475908284416"),
    ("LeetCode 688", "chance 2 2 --steps '1,2 2,1 -1,2 -2,1 1,-2 2,-1 -1,-2 -2,-1' --length 2 --format fraction", "1/16"),
    ("best of seven, as a residue", "chance --steps 'W=1,0 L=0,1' --odds W=0.6 --stop x=4 --stop y=4 --to 4,.. --mod 998244353", "469638032"),
    ("LeetCode 576", "count --steps 'N=-1,0 S=1,0 E=0,1 W=0,-1' --length 1..2 --stop 'x<0' --stop 'x>1' --stop 'y<0' --stop 'y>1'", "6"),
    ("OEIS A136439 over A000108", "count dyck 4 --mean height", "2.4285714285714286"),
];

#[test]
fn each_gets_its_published_answer() {
    let sandbox = Sandbox::new();
    for (source, line, answer) in QUESTIONS {
        assert_eq!(sandbox.answer(line).replace('\n', " "), *answer, "{source}");
    }
}
