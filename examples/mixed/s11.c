#include <stdio.h>
#include <string.h>
int a[1001][1001];
int b[1001][1001], qa[1000010], qb[1000010];
int u[4]={-1,0,1,0}, v[4]={0,-1,0,1};
int main(){
  int n,m,i,j,sx,sy,tx,ty,h=0,t=0;
  scanf("%d%d",&n,&m);
  for(i=0;i<n;i++) for(j=0;j<m;j++) scanf("%d",&a[i][j]);
  scanf("%d%d%d%d",&sx,&sy,&tx,&ty);
  memset(b,-1,sizeof b);
  b[sx][sy]=0; qa[0]=sx; qb[0]=sy;
  while(h<=t){
    for(i=0;i<4;i++){
      int x=qa[h]+u[i],y=qb[h]+v[i];
      if(x>=0&&x<n&&y>=0&&y<m&&a[x][y]==0&&b[x][y]<0){
        b[x][y]=b[qa[h]][qb[h]]+1;
        t++; qa[t]=x; qb[t]=y;
      }
    }
    h++;
  }
  printf("%d\n",b[tx][ty]);
  return 0;
}
