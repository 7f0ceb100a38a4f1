<?xml version="1.0" encoding="utf-8"?>
<level>
    <!-- Drawn for these tests. -->
    <level1>
        <row>6</row>
        <column>6</column>
        <move>20</move>
        <fruit_count>4</fruit_count>
        <tutorial_type>cookie</tutorial_type>
        <target_type>cherry strawberry lemon cookie candy cake pie starfish</target_type>
        <target_count>5 6 7 1 1 3 2 1</target_count>
        <grid>quuuuwlnnnnrlnnnnrlnnnnrlnenneadddds</grid>
        <tile>hsloxnnnnnnnRCEInncd123w00e00p06n09n</tile>
        <entr>eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeAA</entr>
        <tuto>nnnnnnnnnnnnnnnnnnnnnnnnnnennennnnnn</tuto>
    </level1>
    <level2>
        <row>6</row>
        <column>6</column>
        <move>30</move>
        <fruit_count>5</fruit_count>
        <target_type>ice lock honey shell</target_type>
        <target_count>2 1 34 4</target_count>
        <grid>nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn</grid>
        <tile>nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn</tile>
        <ices>eeqQeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee</ices>
        <lock>eeeeeXeeeeeeeeeeeeeeeeeeeeeeeeeeeeee</lock>
        <hone>QNnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn</hone>
        <sand>eeeeeennnnnnnnnNNNnnnNNNeeeNNNeeeeee</sand>
        <shel>eeeeeeVMeHeeeeeLeeeeeeeeeeeeeeeeeeee</shel>
        <gene>RCEMeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee</gene>
    </level2>
</level>
