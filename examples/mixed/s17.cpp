#include <bits/stdc++.h>
using namespace std;
int n,m,sx,sy,ex,ey;
int g[1001][1001];
int dir[5]={1,0,-1,0,1};
int solve(){
  vector<pair<int,int>> cur={{sx-1,sy-1}};
  g[sx-1][sy-1]=1;
  for(int step=0;!cur.empty();step++){
    vector<pair<int,int>> nxt;
    for(auto p:cur){
      if(p.first==ex-1&&p.second==ey-1) return step;
      for(int k=0;k<4;k++){
        int x=p.first+dir[k],y=p.second+dir[k+1];
        if(x<0||y<0||x>=n||y>=m||g[x][y]==1) continue;
        g[x][y]=1;
        nxt.push_back({x,y});
      }
    }
    cur=nxt;
  }
  return -1;
}
int main(){
  cin>>n>>m;
  for(int i=0;i<n;i++) for(int j=0;j<m;j++) cin>>g[i][j];
  cin>>sx>>sy>>ex>>ey;
  cout<<solve();
}
